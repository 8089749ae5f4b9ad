// Input that is not trusted. Each problem describes its format once, in statement.h, and reads it
// strictly in its validator and loosely in its checker and drawing.
#pragma once

#include <climits>
#include <cstdio>
#include <stdexcept>
#include <string>

#include "grid.h"

namespace kit {

// Strict is the statement to the byte. Loose takes any spacing, a byte-order mark, a closing Ctrl-Z
// and inputs that make sense although the statement rules them out.
enum class Rules { kStrict, kLoose };

// Every method throws std::runtime_error, with the line and the cause, on input that breaks a rule.
class Reader {
 public:
  Reader(std::FILE* file, Rules rules) : file_(file), rules_(rules), next_(std::getc(file)) {
    if (strict() || next_ != 0xef) return;
    for (const int byte : {0xef, 0xbb, 0xbf}) require(take() == byte, "this is not a text file");
  }

  bool strict() const { return rules_ == Rules::kStrict; }
  int limit(int in_statement, int otherwise = INT_MAX) const {
    return strict() ? in_statement : otherwise;
  }

  int number(const char* name, int low, int high) {
    start_field(name);
    if (!at_digit()) fail_expecting(std::string("a number for ") + name);
    long long value = take() - '0';
    if (strict() && value == 0 && at_digit()) fail(std::string(name) + " has a leading zero");
    while (at_digit() && value <= high) value = value * 10 + (take() - '0');
    if (value < low || value > high) {
      fail(std::string(name) + " must be from " + std::to_string(low) + " to " +
           std::to_string(high));
    }
    if (!at_blank() && !at_file_end()) fail_expecting(std::string("the end of ") + name);
    return static_cast<int>(value);
  }

  // Counted from 1 in the input, and from 0 in the result.
  Cell cell(int rows, int columns) {
    return {number("the row", 1, rows) - 1, number("the column", 1, columns) - 1};
  }

  // One character of a map, whose rows have no spaces.
  char symbol(const std::string& allowed) {
    start_token();
    if (at_file_end() || allowed.find(static_cast<char>(next_)) == std::string::npos) {
      fail_expecting("one of " + allowed);
    }
    return static_cast<char>(take());
  }

  void end_line() {
    if (!strict()) return;
    if (next_ != '\n') fail_expecting("the end of the line");
    take();
    starts_line_ = true;
  }

  bool at_end() {
    start_token();
    return at_file_end();
  }

  void end_input() {
    if (!at_end()) fail_expecting("the end of the input");
  }

  // Names the line of what was read last.
  void require(bool holds, const char* cause) const {
    if (!holds) fail(cause);
  }
  void require_if_strict(bool holds, const char* cause) const {
    require(holds || !strict(), cause);
  }

  [[noreturn]] void fail(const std::string& cause) const {
    throw std::runtime_error("line " + std::to_string(token_line_) + ": " + cause);
  }

 private:
  static constexpr int kCtrlZ = 0x1a;

  bool at_digit() const { return next_ >= '0' && next_ <= '9'; }
  bool at_blank() const { return next_ == ' ' || (next_ >= '\t' && next_ <= '\r'); }
  bool at_file_end() const { return next_ == EOF || (!strict() && next_ == kCtrlZ); }

  int take() {
    const int taken = next_;
    line_ += taken == '\n';
    next_ = std::getc(file_);
    return taken;
  }

  void start_token() {
    while (!strict() && at_blank()) take();
    token_line_ = line_;
  }

  void start_field(const char* name) {
    start_token();
    if (strict() && !starts_line_) {
      if (next_ != ' ') fail_expecting(std::string("a space and ") + name);
      take();
    }
    starts_line_ = false;
  }

  std::string describe_next() const {
    if (at_file_end()) return "the end of the input";
    if (next_ == '\n') return "the end of the line";
    if (next_ == '\r') return "a carriage return";
    if (next_ < ' ' || next_ > '~') return "byte " + std::to_string(next_);
    return {'\'', static_cast<char>(next_), '\''};
  }

  [[noreturn]] void fail_expecting(const std::string& expected) const {
    fail("expected " + expected + ", found " + describe_next());
  }

  std::FILE* file_;
  Rules rules_;
  int next_;
  long long line_ = 1;
  long long token_line_ = 1;
  bool starts_line_ = true;
};

}  // namespace kit
