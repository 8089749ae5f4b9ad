#include "scanner.h"

#include <algorithm>
#include <cctype>

namespace wavefront::spec {
namespace {

constexpr std::string_view blanks = " \t\r";

bool is_digit_at(std::string_view text, size_t at) {
  return at < text.size() && text[at] >= '0' && text[at] <= '9';
}

bool is_in_name(char byte) {
  return std::isalnum(static_cast<unsigned char>(byte)) != 0 || byte == '_';
}

}  // namespace

Position Scanner::position() {
  at_ = std::min(text_.find_first_not_of(blanks, at_), text_.size());
  return {line_, at_ + 1};
}

bool Scanner::at_end() { return position().column > text_.size() || text_[at_] == '#'; }

bool Scanner::take(std::string_view sign) {
  const bool is_next = !at_end() && text_.substr(at_, sign.size()) == sign;
  at_ += is_next ? sign.size() : 0;
  return is_next;
}

void Scanner::expect(std::string_view sign, std::string_view purpose) {
  if (!take(sign)) fail_expecting("'" + std::string(sign) + "' " + std::string(purpose));
}

void Scanner::fail_expecting(std::string_view wanted) {
  fail("expected " + std::string(wanted) + ", found " +
       (at_end() ? "the end of the line" : "'" + std::string(up_to_blank().substr(0, 20)) + "'"));
}

std::string_view Scanner::word_ahead() {
  if (at_end() || is_digit_at(text_, at_)) return "";
  const std::string_view rest = text_.substr(at_);
  return rest.substr(0, std::find_if_not(rest.begin(), rest.end(), is_in_name) - rest.begin());
}

bool Scanner::at_item_name() {
  const size_t length = word_ahead().size();
  const std::string_view rest = text_.substr(at_ + length);
  const size_t next = rest.find_first_not_of(blanks);
  return length > 0 && next != rest.npos && (rest[0] == '[' || rest[next] == ':');
}

bool Scanner::take_keyword(std::string_view word) {
  return word_ahead() == word && !at_item_name() && take(word);
}

std::string Scanner::name() {
  std::string word(word_ahead());
  if (word.empty()) fail_expecting("a name");
  at_ += word.size();
  return word;
}

std::string_view Scanner::up_to_blank() {
  position();
  return text_.substr(at_, text_.find_first_of(blanks, at_) - at_);
}

std::string Scanner::since(Position start) const {
  const std::string_view text = text_.substr(start.column - 1, at_ + 1 - start.column);
  return std::string(text.substr(0, text.find_last_not_of(blanks) + 1));
}

std::string Scanner::quoted() {
  const Position start = position();
  expect("\"", "to start a text");
  const size_t end = text_.find('"', at_);
  if (end == text_.npos) throw Mistake(start, "this quote is never closed");
  std::string text(text_.substr(at_, end - at_));
  if (text.find_first_not_of(blanks) == text.npos) throw Mistake(start, "the text is empty");
  at_ = end + 1;
  return text;
}

std::string Scanner::alphabet() {
  const Position start = position();
  expect("[", "to start an alphabet such as [a-z]");
  const auto next = [&] {
    if (at_ < text_.size() && text_[at_] == '\\') ++at_;
    if (at_ >= text_.size()) throw Mistake(start, "this '[' is never closed");
    if (text_[at_] < ' ' || text_[at_] > '~')
      throw Mistake({line_, at_ + 1}, "an alphabet has only ASCII");
    return text_[at_++];
  };
  if (text_.substr(at_, 1) == "^")
    throw Mistake(start, "list the letters that may come; write \\^ for that sign");
  std::string letters;
  while (text_.substr(at_, 1) != "]") {
    const char first = next();
    const bool is_range = text_.substr(at_, 1) == "-" && text_.substr(at_, 2) != "-]";
    at_ += is_range ? 1 : 0;
    const char last = is_range ? next() : first;
    if (last < first)
      throw Mistake({line_, at_ - 2},
                    "this range of letters runs backwards; write \\- for a hyphen");
    for (int letter = static_cast<unsigned char>(first); letter <= last; ++letter) {
      if (letters.find(static_cast<char>(letter)) == letters.npos)
        letters += static_cast<char>(letter);
    }
  }
  ++at_;
  if (letters.find_first_not_of(' ') == letters.npos) throw Mistake(start, "the alphabet is empty");
  return letters;
}

Literal Scanner::literal() {
  const Position start = position();
  Literal number{0, 0};
  const auto require_fit = [&] {
    if (number.digits > INT64_MAX || number.decimals > 18)
      throw Mistake(start,
                    "this number is over 2^63 - 1; a longer one is a text, such as [0-9]{100}");
  };
  const auto take_digits = [&](int decimals_each) {
    for (; is_digit_at(text_, at_); require_fit()) {
      number.digits = number.digits * 10 + (text_[at_++] - '0');
      number.decimals += decimals_each;
    }
  };
  take_digits(0);
  if (text_.substr(at_, 1) == "." && is_digit_at(text_, at_ + 1)) {
    ++at_;
    take_digits(1);
  }
  const bool is_negative = text_.substr(at_, 2) == "e-";
  if (text_.substr(at_, 1) != "e" || !is_digit_at(text_, at_ + (is_negative ? 2 : 1)))
    return number;
  int exponent = 0;
  for (at_ += is_negative ? 2 : 1; is_digit_at(text_, at_);)
    exponent = std::min(99, exponent * 10 + (text_[at_++] - '0'));
  for (number.decimals += is_negative ? exponent : -exponent; require_fit(), number.decimals < 0;
       ++number.decimals)
    number.digits *= 10;
  return number;
}

std::optional<Literal> Scanner::decimal_literal() {
  const size_t start = at_;
  const int sign = take("-") ? -1 : 1;
  const Literal number = is_digit_at(text_, position().column - 1) ? literal() : Literal{0, 0};
  if (number.decimals > 0) return Literal{sign * number.digits, number.decimals};
  at_ = start;
  return std::nullopt;
}

Expression Scanner::expression(const LookUp& look_up) {
  operands_ = 0;
  return operation(look_up, 0);
}

Expression Scanner::operation(const LookUp& look_up, size_t level) {
  using Kind = Expression::Kind;
  constexpr struct {
    std::string_view sign;
    Kind kind;
    size_t level;
  } operators[] = {{"+", Kind::add, 0},    {"-", Kind::subtract, 0},  {"*", Kind::multiply, 1},
                   {"/", Kind::divide, 1}, {"%", Kind::remainder, 1}, {"^", Kind::power, 2}};
  if (level > 2) return operand(look_up);
  Expression left = operation(look_up, level + 1);
  for (;;) {
    const auto* const next =
        std::find_if(std::begin(operators), std::end(operators),
                     [&](const auto& each) { return each.level == level && take(each.sign); });
    if (next == std::end(operators)) return left;
    left = combine(next->kind, std::move(left), operation(look_up, level + 1));
  }
}

Expression Scanner::operand(const LookUp& look_up) {
  if (++operands_ > 60) fail("this expression is too long");
  const Position start = position();
  if (take("-")) return constant(0) - operation(look_up, 2);
  if (take("(")) {
    Expression inner = operation(look_up, 0);
    expect(")", "to close the bracket");
    return inner;
  }
  if (is_digit_at(text_, at_)) {
    const Literal number = literal();
    if (number.decimals > 0)
      throw Mistake(start, "a decimal can only be a whole bound, as in 0.00..1.00");
    if (at_ < text_.size() && is_in_name(text_[at_]))
      fail("expected an operator; write 2*n for 2n");
    return constant(static_cast<Int>(number.digits));
  }
  const bool is_length = take("|");
  if (word_ahead().empty() || (at_item_name() && !is_length))
    fail_expecting("a number or a variable");
  const std::string word = name();
  if (is_length) expect("|", "after the text's name");
  if ((word != "min" && word != "max") || !take("("))
    return {Expression::Kind::variable, static_cast<Int>(look_up(word, start))};
  Expression first = operation(look_up, 0);
  expect(",", "between the two values");
  Expression second = operation(look_up, 0);
  expect(")", "to close the bracket");
  return combine(word == "min" ? Expression::Kind::least : Expression::Kind::greatest,
                 std::move(first), std::move(second));
}

}  // namespace wavefront::spec
