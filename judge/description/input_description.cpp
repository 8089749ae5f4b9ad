#include "judge/description/input_description.h"

#include "judge/base/error.h"
#include "judge/description/core/reader.h"

namespace wavefront {

InputDescription InputDescription::load(const fs::path& file) {
  std::string text = File::open(file).read(1 << 17);
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
    fail("{} is UTF-16; save it as UTF-8", display_path(file));
  // What editors add, and what comes along when a statement is pasted.
  const std::pair<std::string_view, std::string_view> plain_forms[] = {{byte_order_mark, ""},
                                                                       {"\x1A", ""},
                                                                       {"\r\n", "\n"},
                                                                       {"\r", "\n"},
                                                                       {"\u00A0", " "},
                                                                       {"\u3000", "  "},
                                                                       {"−", "-"},
                                                                       {"≤", "<="},
                                                                       {"≥", ">="},
                                                                       {"≠", "!="},
                                                                       {"×", "*"},
                                                                       {"·", "*"},
                                                                       {"⋅", "*"},
                                                                       {"：", ":"},
                                                                       {"“", "\""},
                                                                       {"”", "\""}};
  for (const auto& [from, to] : plain_forms) text = replace_all(text, from, to);
  return {display_path(file), text};
}

InputDescription::InputDescription(std::string name, std::string text)
    : name_(std::move(name)), text_(std::move(text)) {
  try {
    syntax_ = std::make_shared<spec::Description>(spec::parse_description(text_));
  } catch (const spec::Mistake& mistake) {
    report(mistake);
  }
}

void InputDescription::report(const spec::Mistake& mistake) const {
  const std::vector<std::string_view> lines = split_lines(text_);
  const auto [line, column] = mistake.at;
  std::string shown;
  if (line >= 1 && line <= lines.size() && lines[line - 1].size() <= 200) {
    const std::string text = replace_all(std::string(lines[line - 1]), "\t", " ");
    shown = fmt::format("\n  {}\n  {:>{}}", printable(text), '^',
                        printable(text.substr(0, column - 1)).size() + 1);
  }
  fail("{}:{}:{}: {}{}", name_, line, column, mistake.what(), shown);
}

std::string InputDescription::generate(const spec::Order& order) const {
  try {
    return spec::generate_input(*syntax_, order);
  } catch (const spec::Mistake& mistake) {
    report(mistake);
  }
}

std::string InputDescription::generate(const Words& arguments) const {
  const auto number = [](const std::string& text) {
    const std::optional<spec::Int> value = spec::number_in(text, 0);
    if (!value || *value < 0) fail("'{}' is not a whole number", text);
    return *value;
  };
  spec::Order order{static_cast<uint64_t>(number(arguments.at(0))), 10};
  const bool is_max = arguments.size() > 1 && arguments[1] == "max";
  if (arguments.size() > 1) order.size = is_max ? INT64_MAX : number(arguments[1]);
  order.shape = arguments.size() > 2 ? shape_named(arguments[2])
                : is_max             ? spec::Shape::random
                                     : spec::Shape::mixed;
  order.cases = std::clamp<spec::Int>(order.size, 1, 3);
  return generate(order);
}

std::optional<std::string> InputDescription::objection(std::string_view input) const {
  try {
    spec::read_input(*syntax_, input);
    return std::nullopt;
  } catch (const spec::Invalid& invalid) {
    return printable_line(
        fmt::format("{} ({}{})", invalid.what(), name_,
                    invalid.at.line > 0 ? fmt::format(":{}", invalid.at.line) : ""));
  }
}

std::vector<spec::Edit> InputDescription::edits_of(std::string_view input) const {
  try {
    return spec::edits_of(*syntax_, spec::read_input(*syntax_, input));
  } catch (const spec::Invalid&) {
    return {};
  }
}

spec::Shape shape_named(const std::string& name) {
  const auto* const found = std::ranges::find(spec::shape_names, name);
  if (found == spec::shape_names.end())
    fail("'{}' is not a shape{}", name,
         suggest(name, Words(spec::shape_names.begin(), spec::shape_names.end())));
  return static_cast<spec::Shape>(found - spec::shape_names.begin());
}

}  // namespace wavefront
