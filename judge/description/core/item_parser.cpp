#include "item_parser.h"

#include <algorithm>

namespace wavefront::spec {
namespace {

Range single(const Expression& value) { return {value, value, true}; }

void set_choices(Item& item, std::vector<std::string> choices) {
  item.type = Item::Type::choice;
  item.range = {constant(0), constant(static_cast<Int>(choices.size()) - 1)};
  item.choices = std::move(choices);
}

std::vector<std::string> choices_in(Scanner& line) {
  const std::string_view run = line.up_to_blank();
  std::vector<std::string> choices;
  for (size_t at = 0; at <= run.size(); at += choices.back().size() + 1) {
    choices.emplace_back(run.substr(at, run.find('|', at) - at));
    if (choices.back().empty())
      line.fail("a choice is empty; write them as add|remove, with no blanks");
    if (std::count(choices.begin(), choices.end(), choices.back()) > 1)
      line.fail("'" + choices.back() + "' stands twice");
  }
  line.skip(run.size());
  return choices;
}

Int ten_to_the(int exponent) { return exponent == 0 ? 1 : 10 * ten_to_the(exponent - 1); }

}  // namespace

Expression ItemParser::expression(Scanner& line, bool is_in_sum) {
  return line.expression([&](const std::string& name, Position at) {
    const std::vector<Variable>& all = description_.variables;
    for (size_t index = all.size(); index-- > 0;) {
      const bool is_visible = std::binary_search(visible_.begin(), visible_.end(), index);
      if (all[index].name == name && (is_visible || is_in_sum)) return index;
    }
    const bool has_ended = std::any_of(all.begin(), all.end(),
                                       [&](const Variable& each) { return each.name == name; });
    throw Mistake(at, has_ended ? "'" + name + "' belongs to a block that has ended"
                                : "no single integer named '" + name + "' comes before this");
  });
}

Range ItemParser::range(Scanner& line) {
  const Expression low = expression(line);
  return line.take("..") ? Range{low, expression(line)} : single(low);
}

Range ItemParser::count(Scanner& line) {
  const Position at = line.position();
  Range counted = range(line);
  use_as_count(counted, at);
  return counted;
}

void ItemParser::use_as_count(const Range& count, Position at) {
  for (const size_t variable : visible_) {
    if (count.low.mentions(variable) || count.high.mentions(variable))
      description_.variables[variable].is_size = true;
  }
  imply_at_most(constant(0), count.high, at, "this count is negative");
  imply_at_most(count.low, count.high, at, "this range is empty");
}

Int ItemParser::first_vertex(Scanner& line) {
  if (!line.take_keyword("from") || line.take("1")) return 1;
  line.expect("0", "or '1' after 'from'");
  return 0;
}

size_t ItemParser::add(Condition condition) {
  if (!condition.may_hold(description_.bounds))
    throw Mistake(condition.at, "impossible: " + condition.failure);
  for (size_t variable = 0; variable < description_.variables.size(); ++variable) {
    if (condition.left.mentions(variable) || condition.right.mentions(variable))
      description_.variables[variable].conditions.push_back(description_.conditions.size());
  }
  description_.conditions.push_back(std::move(condition));
  return description_.conditions.size() - 1;
}

void ItemParser::imply_at_most(Expression left, Expression right, Position at,
                               std::string failure) {
  if (left.over(description_.bounds).high <= right.over(description_.bounds).low) return;
  add({std::move(left), Condition::Relation::at_most, std::move(right), at, std::move(failure),
       false, true});
}

void ItemParser::imply_room_for(const Item& item, const Expression& count) {
  if (!item.is_distinct || item.is_permutation || item.type == Item::Type::text) return;
  imply_at_most(count, item.range.high - item.range.low + constant(1), item.at,
                "there are too few distinct values");
}

void ItemParser::parse_letters(Scanner& line, Item& item, const std::optional<Range>& length) {
  item.type = Item::Type::text;
  item.alphabet = line.alphabet();
  const bool has_length = !length && line.take("{");
  item.range = has_length ? count(line) : length.value_or(single(constant(1)));
  if (has_length) line.expect("}", "after the length");
  while (line.take_keyword("one")) {
    const std::string_view letter = line.up_to_blank();
    if (letter.size() != 1 || letter[0] <= ' ' || letter[0] > '~' ||
        item.once.find(letter[0]) != item.once.npos)
      line.fail_expecting("one new letter after 'one'");
    item.alphabet.erase(std::remove(item.alphabet.begin(), item.alphabet.end(), letter[0]),
                        item.alphabet.end());
    if (item.alphabet.find_first_not_of(' ') == item.alphabet.npos)
      line.fail("the alphabet has no other letter");
    item.once += letter;
    line.skip(1);
  }
}

void ItemParser::parse_number(Scanner& line, Item& item) {
  std::pair<Expression, int> bounds[2];
  for (int i = 0; i < 2; ++i) {
    const std::optional<Literal> decimal = line.decimal_literal();
    bounds[i] = decimal ? std::pair(constant(static_cast<Int>(decimal->digits)), decimal->decimals)
                        : std::pair(expression(line), 0);
    if (i == 1 || line.take("..")) continue;
    bounds[1] = bounds[0];
    break;
  }
  item.decimals = std::max(bounds[0].second, bounds[1].second);
  for (auto& [bound, decimals] : bounds) {
    if (decimals < item.decimals) bound = bound * constant(ten_to_the(item.decimals - decimals));
  }
  item.type = item.decimals > 0 ? Item::Type::decimal : Item::Type::integer;
  item.range = {bounds[0].first, bounds[1].first};
  if (item.range.low.over(description_.bounds).high < INT64_MIN ||
      item.range.high.over(description_.bounds).low > INT64_MAX)
    throw Mistake(item.at, "the bounds of '" + item.name + "' have to lie between -2^63 and 2^63" +
                               (item.decimals > 0 ? ", without the point" : ""));
  for (const size_t variable : visible_) {
    if (item.range.high.mentions(variable)) description_.variables[variable].is_a_bound = true;
  }
  imply_at_most(item.range.low, item.range.high, item.at,
                "the range of '" + item.name + "' is empty");
}

void ItemParser::parse_type(Scanner& line, Item& item) {
  const std::string_view run = line.up_to_blank();
  const Position at = line.position();
  item.is_permutation = line.take_keyword("permutation");
  item.is_parents = !item.is_permutation && line.take_keyword("parents");
  if (item.is_permutation || item.is_parents) {
    if (!item.count || !item.count->is_single)
      throw Mistake(at, "that takes an array of a known size, as in p[n]");
    const Int first = first_vertex(line);
    item.range = {constant(first), item.count->high + constant(first - 1)};
    item.is_distinct = item.is_permutation;
  } else if (line.peek() == '[') {
    parse_letters(line, item, std::nullopt);
    imply_at_most(constant(std::max<Int>(1, item.once.size())), item.range.high, item.at,
                  "'" + item.name + "' is too short");
  } else if (line.peek() == '"') {
    set_choices(item, {line.quoted()});
  } else if (run.find('|') != run.npos && run[0] != '|' && run.find("..") == run.npos) {
    set_choices(item, choices_in(line));
  } else {
    parse_number(line, item);
  }
}

Item ItemParser::item(Scanner& line) {
  Item item;
  item.at = line.position();
  if (line.peek() == '"') {
    set_choices(item, {line.quoted()});
    item.name = "the word";
  } else {
    if (!line.at_item_name())
      line.fail_expecting("an item such as 'n: 1..100', or a word in quotes");
    item.name = line.name();
    if (line.take("[")) {
      item.count = count(line);
      line.expect("]", "after the array's size");
    }
    line.expect(":", "before the values");
    parse_type(line, item);
  }
  if (!item.choices.empty() && item.choices[0].find_first_of(" \t\r") != std::string::npos)
    throw Mistake(item.at, "put each word in quotes of its own");
  for (bool has_more = true; has_more;) {
    const bool increases = line.take_keyword("increasing");
    const bool is_distinct = increases || line.take_keyword("distinct");
    const bool descends = line.take_keyword("descending");
    const bool is_sorted = increases || descends || line.take_keyword("sorted");
    item.is_reversed = item.is_reversed || descends;
    item.is_distinct = item.is_distinct || is_distinct;
    item.is_sorted = item.is_sorted || is_sorted;
    has_more = is_distinct || is_sorted;
  }
  if (item.is_parents && (item.is_distinct || item.is_reversed))
    throw Mistake(item.at, "parents can be neither distinct nor descending");
  if (item.count) imply_room_for(item, item.count->low);
  return item;
}

void ItemParser::declare(Item& item) {
  if (item.count || (item.type != Item::Type::integer && item.type != Item::Type::text)) return;
  if (description_.variables.size() == 1000) throw Mistake(item.at, "there are too many variables");
  item.variable = description_.variables.size();
  visible_.push_back(item.variable);
  const Wide low = item.range.low.over(description_.bounds).low;
  const Wide high = item.range.high.over(description_.bounds).high;
  description_.variables.push_back({item.name, item.type == Item::Type::text});
  description_.bounds.push_back({std::clamp<Wide>(low, -INT64_MAX, INT64_MAX),
                                 std::clamp<Wide>(high, -INT64_MAX, INT64_MAX)});
}

}  // namespace wavefront::spec
