// Takes one line of a description apart.
#pragma once

#include <functional>

#include "syntax.h"

namespace wavefront::spec {

// A number as it is written. 1.50 has the digits 150 and two decimals, and 1.5e3 has none.
struct Literal {
  Wide digits;
  int decimals;
};

class Scanner {
 public:
  // Gives a name's variable, or throws.
  using LookUp = std::function<size_t(const std::string& name, Position at)>;

  Scanner(std::string_view text, size_t line) : text_(text), line_(line) {}

  // These skip blanks first. A comment is the end of the line.
  Position position();
  bool at_end();
  char peek() { return at_end() ? '\0' : text_[at_]; }
  bool take(std::string_view sign);
  void expect(std::string_view sign, std::string_view purpose);

  // A word that does not start an item, as a name before ':' or '[' does.
  bool take_keyword(std::string_view word);
  bool at_item_name();
  std::string name();

  std::string_view up_to_blank();  // takes nothing
  void skip(size_t bytes) { at_ += bytes; }
  std::string since(Position start) const;

  std::string quoted();
  std::string alphabet();  // [a-z.#]
  std::optional<Literal> decimal_literal();
  Expression expression(const LookUp& look_up);

  [[noreturn]] void fail(const std::string& cause) { throw Mistake(position(), cause); }
  [[noreturn]] void fail_expecting(std::string_view wanted);

 private:
  std::string_view word_ahead();
  Literal literal();
  Expression operation(const LookUp& look_up, size_t level);
  Expression operand(const LookUp& look_up);

  std::string_view text_;
  size_t line_;
  size_t at_ = 0;
  size_t operands_ = 0;
};

}  // namespace wavefront::spec
