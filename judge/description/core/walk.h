// Goes through a description in the order of its input, and checks each value. A subclass supplies
// the values: from a text, by chance, or from an input that has been edited.
#pragma once

#include "syntax.h"

namespace wavefront::spec {

// The values of one item. A choice is its index, and a decimal is its digits.
struct Field {
  std::vector<Int> numbers;
  std::vector<std::string> texts;

  size_t size() const { return numbers.size() + texts.size(); }
};

// The values of one statement. An input is those of the description's top block.
struct Node;
using Values = std::vector<Node>;

struct Node {
  std::vector<Field> fields;   // one an item; for edges, their two ends come first
  std::vector<Values> rounds;  // of a repeat; an `either` has one
  size_t choice = 0;           // of an `either`
  size_t line = 0;             // of the input, if it was read
};

// The input does not fit the description.
struct Invalid : std::runtime_error {
  Invalid(Position where, const std::string& cause) : std::runtime_error(cause), at(where) {}
  Position at;  // in the description
};

class Walk {
 public:
  explicit Walk(const Description& description)
      : description_(description),
        known_(description.bounds),
        sums_(description.conditions.size()) {}
  Walk(const Walk&) = delete;
  virtual ~Walk() = default;

  // Throws Invalid.
  void run(Values& values) { walk(description_.statements, values); }

 protected:
  virtual void begin(const Statement&, Node&) {}
  virtual void fill(const Item& item, Field& field) = 0;
  virtual void end_line() {}
  virtual void fill_rows(const Statement& edges_or_grid, Node& node) = 0;
  virtual size_t choose(const Statement& either, const Node& node) = 0;

  // For a repeat with `until`, before each round.
  virtual bool goes_on(const Statement& repeat, const Node& node) = 0;

  // Whether a round that repeats another, or looks like the last line, is worth another try.
  virtual bool may_redo_round() { return false; }

  // These stay within 64 bits.
  Int value_of(const Expression& expression) const;
  Interval interval_of(const Range& range) const;

  struct Loop {
    const Statement* repeat;
    size_t round;
    size_t rounds;  // or the most that there may be
  };

  const Description& description_;
  std::vector<Interval> known_;  // a variable's value, or its bounds while it has none
  std::vector<Wide> sums_;       // by condition
  std::vector<Loop> loops_;

 private:
  void walk(const Block& block, Values& values);
  void walk_line(const Statement& line, Node& node);
  void walk_repeat(const Statement& repeat, Node& node);
  void forget(const Block& block);
  void check(const Item& item, const Field& field, bool is_grid) const;
};

// Its line, or its lines, as an input has them.
void render(const Block& block, const Values& values, std::string& text);

}  // namespace wavefront::spec
