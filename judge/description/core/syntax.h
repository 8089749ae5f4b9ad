// A description of an input, as it has been parsed. docs/descriptions.md has the syntax.
#pragma once

#include <optional>
#include <stdexcept>
#include <string_view>

#include "expression.h"

namespace wavefront::spec {

struct Position {
  size_t line = 0;
  size_t column = 0;
};

// In the description itself.
struct Mistake : std::runtime_error {
  Mistake(Position where, const std::string& cause) : std::runtime_error(cause), at(where) {}
  Position at;
};

struct Range {
  Expression low;
  Expression high;
  bool is_single = false;  // written as one expression
};

// One value of a line, or an array of them.
struct Item {
  enum class Type { integer, decimal, text, choice };
  Type type = Type::integer;
  std::string name;
  Position at;
  std::optional<Range> count;  // of an array
  Range range;                 // of a number, of a text's length, or of a choice's index
  int decimals = 0;
  std::string alphabet;
  std::string once;  // letters that a text or a grid has exactly once
  std::vector<std::string> choices;

  // Of an array's values, or of a single value over the rounds of its repeat.
  bool is_distinct = false;
  bool is_sorted = false;
  bool is_reversed = false;  // sorted from the greatest down

  bool is_permutation = false;
  bool is_parents = false;        // each is a vertex before its own; the first vertex has none
  size_t variable = no_variable;  // which holds the integer, or the text's length
};

struct Graph {
  Expression vertices;
  Int first_vertex = 1;
  bool is_simple = false;
  bool is_connected = false;
  bool is_directed = false;
  bool is_acyclic = false;
  bool is_ascending = false;  // each edge has its lower vertex first
};

struct Statement;
using Block = std::vector<Statement>;

struct Statement {
  enum class Kind { line, repeat, either, edges, grid, require, sum };
  Kind kind = Kind::line;
  Position at;
  std::vector<Item> items;    // of a line; the edges' weights; a grid's rows
  Range count;                // of rounds, edges or rows
  std::vector<Block> blocks;  // a repeat's one, or a block for each choice
  bool has_distinct_rounds = false;
  std::optional<std::string> until;  // the line that ends a repeat; empty for the end of the input
  Graph graph;
  size_t condition = 0;
};

struct Condition {
  enum class Relation { at_most, equal, unequal };
  Expression left;
  Relation relation;
  Expression right;
  Position at;
  std::string failure;  // says what is wrong if it does not hold
  bool is_sum = false;  // of `left`, over every time that its last variable is read

  bool is_implied = false;  // and not written

  // `added` is what a sum has gathered apart from this term.
  bool may_hold(const std::vector<Interval>& variables, Wide added = 0) const {
    const Interval a = left.over(variables);
    const Interval b = right.over(variables);
    if (relation == Relation::unequal) return a.low != a.high || b.low != b.high || a.low != b.low;
    return a.low + added <= b.high && (relation == Relation::at_most || b.low <= a.high);
  }
};

struct Variable {
  std::string name;
  bool is_size = false;              // some count or length depends on it
  bool is_a_bound = false;           // of a later value
  std::vector<size_t> conditions{};  // that mention it
};

struct Description {
  Block statements;
  std::vector<Variable> variables;
  std::vector<Interval> bounds;  // of each variable, whatever the others are

  // Those that are written, and those without which a statement would be impossible.
  std::vector<Condition> conditions;

  // The repeat whose rounds are independent cases, if the input is nothing but those and their
  // count.
  const Statement* cases() const;
};

// Throws Mistake, also for what is plainly impossible.
Description parse_description(std::string_view text);

}  // namespace wavefront::spec
