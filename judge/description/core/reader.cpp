#include "reader.h"

#include <algorithm>
#include <utility>

namespace wavefront::spec {
namespace {

constexpr std::string_view spaces = " \t\r";

std::string_view take_word(std::string_view& line) {
  const std::string_view word = line.substr(0, line.find_first_of(spaces));
  line.remove_prefix(std::min(line.find_first_not_of(spaces, word.size()), line.size()));
  return word;
}

std::string shown(std::string_view word) {
  return '"' + std::string(word.substr(0, 30)) + (word.size() > 30 ? "...\"" : "\"");
}

class Reader : public Walk {
 public:
  Reader(const Description& description, std::string_view input) : Walk(description), rest_(input) {
    look_ahead();
  }

  Values read() {
    Values values;
    try {
      run(values);
      if (!next_.empty()) {
        start_line({});
        throw Invalid({}, "the input goes on after its end");
      }
    } catch (const Invalid& invalid) {
      throw Invalid(invalid.at,
                    "line " + std::to_string(std::max<size_t>(number_, 1)) + ": " + invalid.what());
    }
    return values;
  }

 private:
  void look_ahead() {
    for (next_ = ""; next_.empty() && !rest_.empty(); ++next_number_) {
      next_ = rest_.substr(0, rest_.find('\n'));
      rest_.remove_prefix(std::min(next_.size() + 1, rest_.size()));
      next_.remove_prefix(std::min(next_.find_first_not_of(spaces), next_.size()));
      next_ = next_.substr(0, next_.find_last_not_of(spaces) + 1);
    }
  }

  void start_line(Position at) {
    if (next_.empty()) throw Invalid(at, "the input ends too early");
    line_ = next_;
    number_ = next_number_;
    is_in_line_ = true;
    look_ahead();
  }

  void begin(const Statement& statement, Node& node) override {
    at_ = statement.at;
    node.line = next_number_;
  }

  static std::optional<Int> value_in(std::string_view word, const Item& item) {
    if (item.type != Item::Type::choice) return number_in(word, item.decimals);
    const auto found = std::find(item.choices.begin(), item.choices.end(), word);
    return found == item.choices.end() ? std::nullopt
                                       : std::optional<Int>(found - item.choices.begin());
  }

  // A line is begun only when a value is needed, since one with an empty array is blank.
  void read_value(const Item& item, Field& field) {
    if (!is_in_line_) start_line(item.at);
    if (line_.empty())
      throw Invalid(item.at, "the line ends before " +
                                 (field.size() > 0 ? "all of " : std::string()) + item.name);
    const std::string_view word =
        item.alphabet.find(' ') != std::string::npos ? std::exchange(line_, "") : take_word(line_);
    if (item.type == Item::Type::text) return field.texts.push_back(std::string(word));
    if (const std::optional<Int> value = value_in(word, item))
      return field.numbers.push_back(*value);
    std::string wanted =
        item.type == Item::Type::integer ? "an integer"
        : item.type == Item::Type::decimal
            ? "a number with at most " + std::to_string(item.decimals) + " decimals"
            : "";
    for (const std::string& choice : item.choices)
      wanted += (wanted.empty() ? "" : " or ") + shown(choice);
    throw Invalid(item.at, item.name + " is " + shown(word) + ", and not " + wanted);
  }

  void fill(const Item& item, Field& field) override {
    const Interval count = item.count ? interval_of(*item.count) : Interval{1, 1};
    const bool takes_the_rest = item.count && !item.count->is_single;
    if (takes_the_rest && !is_in_line_) start_line(item.at);
    while (takes_the_rest ? !line_.empty() : field.size() < count.high) read_value(item, field);
  }

  void end_line() override {
    if (!line_.empty()) throw Invalid(at_, "the line goes on with " + shown(take_word(line_)));
    // A repeat of blank lines would otherwise run on for as long as its count says.
    if (!std::exchange(is_in_line_, false) && ++blank_lines_ > 10'000'000)
      throw Invalid(at_, "there are too many blank lines");
  }

  void fill_rows(const Statement& rows, Node& node) override {
    Item vertex;
    vertex.name = "a vertex";
    vertex.at = rows.at;
    const size_t ends = node.fields.size() - rows.items.size();
    const Int count = value_of(rows.count.high);
    if (count <= 0) end_line();
    for (Int row = 0; row < count; ++row, end_line()) {
      for (size_t i = 0; i < node.fields.size(); ++i)
        read_value(i < ends ? vertex : rows.items[i - ends], node.fields[i]);
    }
  }

  // By the values at the start of the line, and by their number.
  bool may_be(const Statement& line) const {
    std::string_view words = next_;
    for (const Item& item : line.items) {
      if (item.count || item.alphabet.find(' ') != std::string::npos) return true;
      const std::string_view word = take_word(words);
      const std::optional<Int> value =
          item.type == Item::Type::text ? static_cast<Int>(word.size()) : value_in(word, item);
      if (word.empty() || !value || *value < item.range.low.over(description_.bounds).low ||
          *value > item.range.high.over(description_.bounds).high ||
          (item.type == Item::Type::text &&
           word.find_first_not_of(item.alphabet + item.once) != word.npos))
        return false;
    }
    return words.empty();
  }

  size_t choose(const Statement& either, const Node&) override {
    for (size_t i = 0; i < either.blocks.size(); ++i) {
      if (may_be(either.blocks[i][0])) return i;
    }
    // The choice that starts with the right word can say what is wrong after it.
    for (size_t i = 0; i < either.blocks.size(); ++i) {
      const Item& first = either.blocks[i][0].items[0];
      std::string_view words = next_;
      if (first.type == Item::Type::choice && value_in(take_word(words), first)) return i;
    }
    start_line(either.at);
    throw Invalid(either.at, shown(line_) + " is none of the choices");
  }

  bool goes_on(const Statement& repeat, const Node&) override {
    std::string_view last = *repeat.until;
    if (last.empty()) return !next_.empty();
    last.remove_prefix(last.find_first_not_of(spaces));
    for (std::string_view words = next_; !words.empty() || !last.empty();) {
      if (take_word(words) != take_word(last)) return true;
    }
    look_ahead();
    return false;
  }

  std::string_view rest_;
  std::string_view next_;  // the next line that is not blank
  size_t next_number_ = 0;
  std::string_view line_;  // what is left of this one
  size_t number_ = 0;
  bool is_in_line_ = false;
  size_t blank_lines_ = 0;
  Position at_;
};

}  // namespace

std::optional<Int> number_in(std::string_view word, int decimals) {
  const bool is_negative = !word.empty() && word[0] == '-';
  word.remove_prefix(is_negative ? 1 : 0);
  const size_t point = std::min(word.find('.'), word.size());
  const size_t written = word.size() - std::min(point + 1, word.size());
  if (point == 0 || word.size() > 20 || (word[0] == '0' && point > 1) ||
      written > static_cast<size_t>(decimals) || point + 1 == word.size())
    return std::nullopt;
  Wide digits = 0;
  for (size_t i = 0; i < word.size(); ++i) {
    if (i == point) continue;
    if (word[i] < '0' || word[i] > '9') return std::nullopt;
    digits = digits * 10 + (word[i] - '0');
  }
  for (size_t i = written; i < static_cast<size_t>(decimals); ++i) digits *= 10;
  if (digits > INT64_MAX || (is_negative && digits == 0 && decimals == 0)) return std::nullopt;
  return static_cast<Int>(is_negative ? -digits : digits);
}

Values read_input(const Description& description, std::string_view input) {
  return Reader(description, input).read();
}

}  // namespace wavefront::spec
