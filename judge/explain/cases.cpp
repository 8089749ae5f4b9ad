#include "judge/explain/cases.h"

#include <charconv>

#include "judge/description/core/reader.h"

namespace wavefront {
namespace {

struct Line {
  std::string_view text;
  size_t words = 0;
  std::array<size_t, 4> counts{};  // its first words, where they are numbers

  explicit Line(std::string_view line) : text(line) {
    for (const std::string_view word : words_of(line)) {
      if (words < counts.size() && word.size() < 9 && std::ranges::all_of(word, is_digit))
        std::from_chars(word.begin(), word.end(), counts[words]);
      ++words;
    }
  }
};

// So many lines, and as many more as some numbers on the first of them say.
struct Part {
  size_t fixed;
  unsigned counted_by;  // a bit for each such number

  size_t length(const Line& first) const {
    size_t lines = fixed;
    for (size_t i = 0; i < first.counts.size(); ++i)
      lines += (counted_by >> i & 1) * first.counts[i];
    return lines;
  }
};

using Shape = std::vector<Part>;

// The simplest first. Two parts serve for "n, n lines, q, q lines".
std::vector<Shape> all_shapes() {
  std::vector<Part> parts;
  for (const unsigned counted_by : {0, 1, 2, 4, 8, 3, 5, 6}) {
    for (const size_t fixed : {1, 2, 3, 0, 4, 5}) parts.push_back({fixed, counted_by});
  }
  std::vector<Shape> shapes;
  shapes.reserve(parts.size());
  for (const Part& part : parts) shapes.push_back({part});
  for (const Part& first : parts) {
    for (const size_t fixed : {1, 2, 0}) shapes.push_back({first, {fixed, 1}});
  }
  return shapes;
}

// Empty unless the lines are exactly that many cases, whose parts start alike.
std::vector<std::string_view> cut(std::span<const Line> lines, size_t count, const Shape& shape) {
  std::vector<std::string_view> cases;
  std::vector<size_t> first_words;
  size_t at = 0;
  while (cases.size() < count) {
    const size_t start = at;
    for (size_t i = 0; i < shape.size(); ++i) {
      if (at >= lines.size()) return {};
      const Line& first = lines[at];
      if (cases.empty()) first_words.push_back(first.words);
      const bool is_one_line = shape.size() == 1 && shape[0].fixed == 1 && shape[0].counted_by == 0;
      const size_t length = shape[i].length(first);
      if (length == 0 || (first.words != first_words[i] && !is_one_line)) return {};
      at += length;
    }
    if (at > lines.size()) return {};
    cases.emplace_back(lines[start].text.begin(), lines[at - 1].text.end());
  }
  return at == lines.size() ? cases : std::vector<std::string_view>();
}

}  // namespace

std::string Cases::input_of(size_t first, size_t count) const {
  std::string input = is_counted ? std::to_string(count) + '\n' : "";
  input.append(each[first].begin(), each[first + count - 1].end()) += '\n';
  return ending.empty() ? input : input.append(ending) += '\n';
}

std::string Cases::reversed_input() const {
  std::string input = is_counted ? std::to_string(each.size()) + '\n' : "";
  for (auto one = each.rbegin(); one != each.rend(); ++one) input.append(*one) += '\n';
  return ending.empty() ? input : input.append(ending) += '\n';
}

std::optional<Cases> described_cases(const spec::Description& description, std::string_view input) {
  const spec::Statement* const repeat = description.cases();
  if (repeat == nullptr) return std::nullopt;
  spec::Values values;
  try {
    values = spec::read_input(description, input);
  } catch (const spec::Invalid&) {
    return std::nullopt;
  }
  const std::vector<spec::Values>& rounds = values[repeat - description.statements.data()].rounds;
  if (rounds.size() < 2) return std::nullopt;
  const std::vector<std::string_view> lines = split_lines(input);
  const std::string_view ending =
      repeat->until.value_or("").empty() ? "" : split_lines(trim(input)).back();
  Cases cases{{}, !repeat->until, ending, true};
  for (size_t i = 0; i < rounds.size(); ++i) {
    const auto* const end = i + 1 < rounds.size() ? lines[rounds[i + 1][0].line - 1].begin()
                            : ending.empty()      ? input.end()
                                                  : ending.begin();
    cases.each.push_back(trim({lines[rounds[i][0].line - 1].begin(), end}));
  }
  return cases;
}

std::optional<Cases> split_into_cases(std::string_view input, size_t answer_lines) {
  std::vector<Line> lines;
  for (const std::string_view line : split_lines(input)) {
    if (!trim(line).empty()) lines.emplace_back(line);
  }
  if (lines.size() < 2) return std::nullopt;
  const std::span<const Line> all = lines;
  const size_t stated = lines[0].words == 1 ? lines[0].counts[0] : 0;
  const bool may_end = std::ranges::all_of(words_of(lines.back().text), [](std::string_view word) {
    return word == "0" || word == "-1" || word == "#" || lowercase(word) == "end";
  });
  const struct {
    std::span<const Line> lines;
    size_t count;
    Cases frame;
  } layouts[] = {
      {all.subspan(1), stated, {{}, true, ""}},
      {all.first(all.size() - 1), may_end ? answer_lines : 0, {{}, false, lines.back().text}},
      {all, answer_lines, {{}, false, ""}}};
  for (const auto& layout : layouts) {
    if (layout.count < 2) continue;
    for (const Shape& shape : all_shapes()) {
      Cases cases = layout.frame;
      cases.each = cut(layout.lines, layout.count, shape);
      cases.are_certain = cases.is_counted && layout.lines.size() >= 2 * layout.count;
      if (!cases.each.empty()) return cases;
    }
  }
  return std::nullopt;
}

}  // namespace wavefront
