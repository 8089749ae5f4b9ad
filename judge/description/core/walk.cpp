#include "walk.h"

#include <algorithm>
#include <unordered_set>

#include "graph_checks.h"

namespace wavefront::spec {
namespace {

using Kind = Statement::Kind;

std::string text_of(const Item& item, const Field& field, size_t index) {
  if (item.type == Item::Type::text) return field.texts[index];
  return item.type == Item::Type::choice ? item.choices[field.numbers[index]]
                                         : to_text(field.numbers[index], item.decimals);
}

std::string allowed(Interval interval, int decimals = 0) {
  if (interval.low == interval.high) return to_text(interval.low, decimals);
  return "from " + to_text(interval.low, decimals) + " to " + to_text(interval.high, decimals);
}

template <class Value>
void check_order(const Item& item, std::vector<Value> values) {
  if (item.is_reversed) std::reverse(values.begin(), values.end());
  if (item.is_sorted && !std::is_sorted(values.begin(), values.end()))
    throw Invalid(item.at, item.name + " is not in order");
  std::sort(values.begin(), values.end());
  if (item.is_distinct && std::adjacent_find(values.begin(), values.end()) != values.end())
    throw Invalid(item.at, item.name + " has a value twice");
}

void check_order(const Item& item, const Field& field) {
  if (!item.is_sorted && !item.is_distinct) return;
  check_order(item, field.numbers);
  check_order(item, field.texts);
}

void check_columns(const Block& block, const std::vector<Values>& rounds) {
  for (size_t line = 0; line < block.size(); ++line) {
    for (size_t i = 0; block[line].kind == Kind::line && i < block[line].items.size(); ++i) {
      const Item& item = block[line].items[i];
      if (item.count || (!item.is_sorted && !item.is_distinct)) continue;
      Field column;
      for (const Values& round : rounds) {
        const Field& field = round[line].fields[i];
        column.numbers.insert(column.numbers.end(), field.numbers.begin(), field.numbers.end());
        column.texts.insert(column.texts.end(), field.texts.begin(), field.texts.end());
      }
      check_order(item, column);
    }
  }
}

void check_once(const Item& item, const std::string& text) {
  for (const char letter : item.once) {
    const auto times = std::count(text.begin(), text.end(), letter);
    if (times != 1)
      throw Invalid(item.at, std::string("'") + letter + "' stands " + std::to_string(times) +
                                 " times, and not once");
  }
}

void render_line(const Statement& line, const Node& node, std::string& text) {
  const size_t start = text.size();
  for (size_t i = 0; i < line.items.size(); ++i) {
    for (size_t index = 0; index < node.fields[i].size(); ++index)
      text.append(text_of(line.items[i], node.fields[i], index)) += ' ';
  }
  if (text.size() > start) text.pop_back();
  text += '\n';
}

void render_rows(const Statement& rows, const Node& node, std::string& text) {
  const size_t ends = rows.kind == Kind::edges ? 2 : 0;
  for (size_t row = 0; row < node.fields[0].size(); ++row) {
    for (size_t i = 0; i < node.fields.size(); ++i) {
      text += i < ends ? to_text(node.fields[i].numbers[row])
                       : text_of(rows.items[i - ends], node.fields[i], row);
      text += i + 1 < node.fields.size() ? ' ' : '\n';
    }
  }
}

}  // namespace

Int Walk::value_of(const Expression& expression) const {
  return static_cast<Int>(std::clamp<Wide>(expression.over(known_).low, -INT64_MAX, INT64_MAX));
}

Interval Walk::interval_of(const Range& range) const {
  return {value_of(range.low), value_of(range.high)};
}

void Walk::walk(const Block& block, Values& values) {
  values.resize(block.size());
  forget(block);
  for (size_t i = 0; i < block.size(); ++i) {
    const Statement& statement = block[i];
    Node& node = values[i];
    begin(statement, node);
    if (statement.kind == Kind::line) {
      walk_line(statement, node);
    } else if (statement.kind == Kind::repeat) {
      walk_repeat(statement, node);
    } else if (statement.kind == Kind::either) {
      node.choice = choose(statement, node);
      node.rounds.resize(1);
      walk(statement.blocks[node.choice], node.rounds[0]);
    } else if (statement.kind == Kind::require) {
      const Condition& condition = description_.conditions[statement.condition];
      if (!condition.may_hold(known_)) throw Invalid(condition.at, condition.failure);
    } else if (statement.kind != Kind::sum) {
      const size_t ends = statement.kind == Kind::edges ? 2 : 0;
      node.fields.resize(ends + statement.items.size());
      fill_rows(statement, node);
      for (size_t item = 0; item < statement.items.size(); ++item)
        check(statement.items[item], node.fields[ends + item], ends == 0);
      if (ends > 0)
        check_graph(statement, node, value_of(statement.graph.vertices),
                    value_of(statement.count.high));
    }
  }
}

// What the block's last round has set says nothing about this one.
void Walk::forget(const Block& block) {
  for (const Statement& statement : block) {
    if (statement.kind == Kind::sum) sums_[statement.condition] = 0;
    for (const Item& item : statement.items) {
      if (item.variable != no_variable) known_[item.variable] = description_.bounds[item.variable];
    }
    for (const Block& inner : statement.blocks) forget(inner);
  }
}

void Walk::walk_line(const Statement& line, Node& node) {
  node.fields.resize(line.items.size());
  for (size_t i = 0; i < line.items.size(); ++i) {
    const Item& item = line.items[i];
    const Field& field = node.fields[i];
    fill(item, node.fields[i]);
    check(item, field, false);
    if (item.variable == no_variable) continue;
    const Int value =
        field.texts.empty() ? field.numbers[0] : static_cast<Int>(field.texts[0].size());
    known_[item.variable] = {value, value};
    for (const size_t index : description_.variables[item.variable].conditions) {
      const Condition& sum = description_.conditions[index];
      if (!sum.is_sum || sum.left.last_variable() != item.variable) continue;
      if (!sum.may_hold(known_, sums_[index])) throw Invalid(sum.at, sum.failure);
      sums_[index] += value_of(sum.left);
    }
  }
  end_line();
}

void Walk::walk_repeat(const Statement& repeat, Node& node) {
  const Interval count = interval_of(repeat.count);
  if (count.high < 0) throw Invalid(repeat.at, "the count " + to_text(count.high) + " is negative");
  std::unordered_set<std::string> seen;
  loops_.push_back({&repeat, 0, static_cast<size_t>(count.high)});
  size_t round = 0;
  while (repeat.until ? goes_on(repeat, node) : round < loops_.back().rounds) {
    if (round >= count.high)
      throw Invalid(repeat.at, "there are more than " + to_text(count.high) + " rounds");
    if (node.rounds.size() == round) node.rounds.emplace_back();
    const std::vector<Wide> sums_before =
        repeat.has_distinct_rounds || repeat.until ? sums_ : std::vector<Wide>();
    walk(repeat.blocks[0], node.rounds[round]);
    std::string text;
    if (repeat.has_distinct_rounds || repeat.until)
      render(repeat.blocks[0], node.rounds[round], text);
    const bool looks_like_end = repeat.until && text.substr(0, text.find('\n')) == *repeat.until;
    if (!looks_like_end && (!repeat.has_distinct_rounds || seen.insert(text).second)) {
      loops_.back().round = ++round;
    } else if (may_redo_round()) {
      node.rounds[round].clear();
      sums_ = sums_before;
    } else {
      throw Invalid(repeat.at, looks_like_end ? "a round looks like the last line"
                                              : "a round is the same as an earlier one");
    }
  }
  loops_.pop_back();
  node.rounds.resize(round);
  if (round < count.low)
    throw Invalid(repeat.at, "there are fewer than " + to_text(count.low) + " rounds");
  check_columns(repeat.blocks[0], node.rounds);
}

void Walk::check(const Item& item, const Field& field, bool is_grid) const {
  const Interval count = item.count ? interval_of(*item.count) : Interval{1, 1};
  if (field.size() < count.low || field.size() > count.high)
    throw Invalid(item.at, item.name + " has " + std::to_string(field.size()) +
                               " values, and not " + allowed(count));
  const auto name = [&](size_t index) {
    return item.count ? item.name + '[' + std::to_string(index + 1) + ']' : item.name;
  };
  Interval range = interval_of(item.range);
  for (size_t i = 0; i < field.numbers.size(); ++i) {
    if (item.is_parents) range.high = range.low + i;
    if (field.numbers[i] >= range.low && field.numbers[i] <= range.high) continue;
    throw Invalid(item.at, name(i) + " is " + to_text(field.numbers[i], item.decimals) +
                               ", and not " + allowed(range, item.decimals));
  }
  const std::string letters = item.alphabet + item.once;
  std::string all;
  for (size_t i = 0; i < field.texts.size(); ++i) {
    const std::string& text = field.texts[i];
    if (text.size() < range.low || text.size() > range.high || text.empty())
      throw Invalid(item.at, name(i) + " has " + std::to_string(text.size()) +
                                 " letters, and not " + allowed(range));
    if (const size_t at = text.find_first_not_of(letters); at != text.npos)
      throw Invalid(item.at,
                    name(i) + " has the letter '" + text[at] + "', which is not in its alphabet");
    if (text.front() == ' ' || text.back() == ' ')
      throw Invalid(item.at, name(i) + " has a blank at an end");
    if (is_grid) all += text;
    if (!is_grid) check_once(item, text);
  }
  if (is_grid) check_once(item, all);
  if (item.count) check_order(item, field);
}

void render(const Block& block, const Values& values, std::string& text) {
  for (size_t i = 0; i < block.size(); ++i) {
    const Statement& statement = block[i];
    if (statement.kind == Kind::line) render_line(statement, values[i], text);
    if (statement.kind == Kind::edges || statement.kind == Kind::grid)
      render_rows(statement, values[i], text);
    for (const Values& round : values[i].rounds)
      render(statement.blocks[values[i].choice], round, text);
    if (statement.until && !statement.until->empty()) text += *statement.until + '\n';
  }
}

}  // namespace wavefront::spec
