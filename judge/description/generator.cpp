#include "judge/description/generator.h"

#include <algorithm>
#include <map>
#include <set>
#include <span>

#include "judge/description/core/walk.h"
#include "judge/description/random_values.h"
#include "judge/description/sizes.h"

namespace wavefront::spec {
namespace {

struct Oversized {
  Position at;
};

class Generator : public Walk {
 public:
  Generator(const Description& description, const Order& order, Int budget)
      : Walk(description),
        order_(order),
        budget_(budget),
        random_(Random(order.seed).next()),
        cases_(description.cases()) {}

 private:
  bool is_largest() const { return order_.shape != Shape::mixed; }

  void spend(Wide cost, Position at) {
    if (cost > budget_) throw Oversized{at};
    budget_ -= static_cast<Int>(std::max<Wide>(cost, 0));
  }

  void begin(const Statement& statement, Node&) override {
    spend(statement.kind == Statement::Kind::line ? cost_of_line : 1, statement.at);
    // At once, so that a billion rounds are not begun.
    if (statement.kind == Statement::Kind::repeat &&
        saturated_product(value_of(statement.count.low), cost_of(statement.blocks[0], known_).low) >
            budget_)
      throw Oversized{statement.at};
  }

  Style style_of(const Item& item) {
    constexpr Spread by_shape[] = {Spread::uniform, Spread::uniform,   Spread::high,
                                   Spread::low,     Spread::ascending, Spread::descending,
                                   Spread::uniform};
    if (redone_ > 0 || (!loops_.empty() && loops_.back().repeat->has_distinct_rounds))
      return {Spread::uniform, 0};
    if (is_largest()) return {by_shape[static_cast<int>(order_.shape)], 0};
    const auto known = styles_.find(&item);
    return known != styles_.end() ? known->second : styles_[&item] = random_style(random_);
  }

  TreeShape tree_shape() {
    using enum TreeShape;
    constexpr TreeShape by_shape[] = {random, random, path, star, binary, caterpillar, random};
    if (is_largest()) return by_shape[static_cast<int>(order_.shape)];
    return random_.one_in(3) ? random : static_cast<TreeShape>(random_.between(1, 5));
  }

  // Whether the conditions can still hold. A sum has to leave room for the rounds to come.
  bool allows(size_t variable, Interval values) {
    known_[variable] = values;
    return std::ranges::all_of(description_.variables[variable].conditions, [&](size_t index) {
      const Condition& condition = description_.conditions[index];
      if (!condition.is_sum) return condition.may_hold(known_);
      if (!condition.left.mentions(variable)) return true;
      const bool has_rounds_left = !loops_.empty() && loops_.back().rounds > loops_.back().round;
      const Wide rounds_left = has_rounds_left ? loops_.back().rounds - loops_.back().round - 1 : 0;
      const Wide least = std::max<Wide>(0, condition.left.over(description_.bounds).low);
      return condition.may_hold(known_, sums_[index] + saturated_product(rounds_left, least));
    });
  }

  // Cuts off the ends of the range where the conditions cannot hold.
  Interval narrowed(const Item& item, Interval range) {
    if (range.low > range.high) throw Invalid(item.at, "the range of '" + item.name + "' is empty");
    if (item.variable == no_variable || description_.variables[item.variable].conditions.empty())
      return range;
    for (Wide beyond = allows(item.variable, {range.low, range.low}) ? range.low : range.high;
         range.low < beyond;) {
      const Wide middle = range.low + (beyond - range.low) / 2;
      allows(item.variable, {range.low, middle}) ? beyond = middle : range.low = middle + 1;
    }
    for (Wide before = allows(item.variable, {range.high, range.high}) ? range.high : range.low;
         before < range.high;) {
      const Wide middle = range.high - (range.high - before) / 2;
      allows(item.variable, {middle, range.high}) ? before = middle : range.high = middle - 1;
    }
    return range;
  }

  // The nearest value that the conditions allow, for those with gaps such as n % 2 == 0.
  Int allowed_near(const Item& item, Int value, Interval range) {
    for (int step = 0; item.variable != no_variable && step < 40; ++step) {
      const Wide near = Wide{value} + (step % 2 == 0 ? step / 2 : -(step + 1) / 2);
      if (near >= range.low && near <= range.high && allows(item.variable, {near, near}))
        return static_cast<Int>(near);
    }
    return value;
  }

  bool is_summed(const Item& item) const {
    return item.variable != no_variable &&
           std::ranges::any_of(description_.variables[item.variable].conditions,
                               [&](size_t index) { return description_.conditions[index].is_sum; });
  }

  Int size_within(Interval range, Wide most, bool is_shared = false) {
    // Many cases share what one would have had, and so do many texts under a sum.
    const bool is_in_cases = !loops_.empty() && loops_[0].repeat == cases_;
    if (is_shared && is_largest() && !loops_.empty() && loops_.back().repeat != cases_)
      most = std::min<Wide>(
          most, range.high / std::max<size_t>(1, loops_.back().rounds - loops_.back().round) + 1);
    if (order_.shape == Shape::many_cases && is_in_cases)
      most = std::min<Wide>(
          most,
          std::max<Wide>(2, range.high / std::max<size_t>(1, loops_[0].rounds - loops_[0].round)));
    const Wide top = std::clamp(most, range.low, range.high);
    return is_largest() || random_.one_in(2) ? static_cast<Int>(top)
                                             : random_.between(range.low, top);
  }

  // Under a shared bound, the first size gets it all, or nothing, or as much as the later ones.
  Wide share_of(size_t size, Interval range) {
    const Condition* const bound = is_largest() ? shared_bound_of(description_, size) : nullptr;
    if (bound == nullptr || order_.shape == Shape::high) return range.high;
    if (order_.shape == Shape::low) return std::max<Wide>(range.low, 1);
    std::vector<Interval> even = known_;
    while (range.low < range.high) {
      const Wide middle = range.high - (range.high - range.low) / 2;
      for (size_t i = size; i < even.size(); ++i) {
        const Wide value =
            std::clamp(middle, description_.bounds[i].low,
                       std::max(description_.bounds[i].low, description_.bounds[i].high));
        if (description_.variables[i].is_size) even[i] = {value, value};
      }
      const Wide others = bound->left.mentions(size)
                              ? 0
                              : saturated_product(middle - 1, bound->left.over(even).low);
      bound->may_hold(even, others) ? range.low = middle : range.high = middle - 1;
    }
    return range.low;
  }

  // A lone parameter, such as a number of steps or a window's width, can make an input slow too.
  Int parameter_of_largest(const Item& item, Interval range) {
    const bool is_a_bound =
        item.variable != no_variable && description_.variables[item.variable].is_a_bound;
    const bool has_a_middle = item.range.high.last_variable() != no_variable;
    if (is_a_bound || order_.shape == Shape::high) return static_cast<Int>(range.high);
    if (order_.shape == Shape::low)
      return static_cast<Int>(item.range.low.last_variable() != no_variable ? range.high
                                                                            : range.low);
    if (order_.shape == Shape::descending) return random_.between(range.low, range.high);
    return static_cast<Int>(has_a_middle ? range.low + (range.high - range.low) / 2 : range.high);
  }

  Int case_count(Interval range) {
    if (!is_largest()) return size_within(range, order_.cases);
    const bool has_sum = std::ranges::any_of(description_.conditions, &Condition::is_sum);
    const bool all_fit = cost_of(description_.statements, description_.bounds).high <= budget_;
    const bool is_most = order_.shape == Shape::many_cases || (!has_sum && all_fit);
    return static_cast<Int>(is_most ? range.high : std::clamp<Wide>(1, range.low, range.high));
  }

  // The part of the range around zero that suits a small input, with room for `needed` values.
  Interval window_of(const Item& item, Interval range, Wide needed) const {
    if (order_.has_large_values || is_largest() || item.type != Item::Type::integer) return range;
    const Wide reach = std::max<Wide>(needed, Wide{order_.size} * (1 + order_.seed % 4) + 1);
    const Wide centre = std::clamp<Wide>(0, range.low, range.high);
    return {std::max(range.low, centre - reach), std::min(range.high, centre + reach)};
  }

  std::vector<Int> series(const Item& item, Int count) {
    Interval range = interval_of(item.range);
    if (count <= 0) return {};
    if (range.high - range.low + 1 < (item.is_distinct ? count : 1))
      throw Invalid(item.at, "'" + item.name + "' has too few values");
    range = window_of(item, range, item.is_distinct ? count : 0);
    const Style style = style_of(item);
    std::vector<Int> values;
    if (item.is_parents) {
      values = random_parents(random_, tree_shape(), count + 1);
      for (Int& value : values) value += value_of(item.range.low);
    } else if (item.is_distinct) {
      values = distinct_values(random_, style, range, count);
    } else {
      values.resize(count);
      for (Int i = 0; i < count; ++i) values[i] = random_value(random_, style, range, i, count);
    }
    if (item.is_sorted) std::ranges::sort(values);
    if (item.is_reversed) std::ranges::reverse(values);
    return values;
  }

  std::string text_of(const Item& item, Int length, bool is_row) {
    spend(length, item.at);
    const Style style = item.is_distinct ? Style{Spread::uniform, 0} : style_of(item);
    const Interval letters = {0, static_cast<Wide>(item.alphabet.size()) - 1};
    std::string text(std::max<Int>(length, 0), ' ');
    for (size_t i = 0; i < text.size(); ++i)
      text[i] = item.alphabet[random_value(random_, style, letters, i, text.size())];
    if (!is_largest() && !is_row && random_.one_in(6)) {  // A palindrome, or a period.
      const size_t period = random_.between(0, 3);
      for (size_t i = period; i < text.size(); ++i)
        text[i] = text[period == 0 ? std::min(i, text.size() - 1 - i) : i - period];
    }
    for (size_t i = 0; i < text.size(); ++i) {
      if (text[i] == ' ' && (i == 0 || i + 1 == text.size() || text[i - 1] == ' '))
        text[i] = item.alphabet[item.alphabet.find_first_not_of(' ')];
    }
    return text;
  }

  // In the largest inputs, the letters lie far apart.
  void place_once(const Item& item, std::span<std::string> rows) {
    const Int width = rows.empty() ? 0 : std::ssize(rows[0]);
    const Int cells = width * std::ssize(rows);
    if (item.once.empty() || cells < std::ssize(item.once)) return;
    std::vector<Int> places =
        distinct_values(random_, {Spread::uniform, 0}, {0, cells - 1}, item.once.size());
    for (size_t i = 0; i < places.size(); ++i) {
      if (is_largest() && order_.shape != Shape::random)
        places[i] = i % 2 == 0 ? i / 2 : cells - 1 - i / 2;
      rows[places[i] / width][places[i] % width] = item.once[i];
    }
  }

  std::vector<std::string> texts(const Item& item, Int count, bool is_grid) {
    std::vector<std::string> all;
    std::set<std::string> seen;
    const Interval lengths = interval_of(item.range);
    const Interval range = narrowed(
        item,
        {std::max<Wide>({lengths.low, 1, is_grid ? 0 : std::ssize(item.once)}), lengths.high});
    for (int repeats = 0; std::ssize(all) < count;) {
      std::string text = text_of(
          item,
          allowed_near(item, size_within(range, Wide{order_.size} + repeats / 8, is_summed(item)),
                       range),
          is_grid);
      if (!is_grid) place_once(item, {&text, 1});
      if (!item.is_distinct || seen.insert(text).second || ++repeats > 100 + 10 * count)
        all.push_back(std::move(text));
    }
    if (is_grid) place_once(item, all);
    if (item.is_sorted) std::ranges::sort(all);
    if (item.is_reversed) std::ranges::reverse(all);
    return all;
  }

  Field many(const Item& item, Int count, bool is_grid = false) {
    spend(count, item.at);
    if (item.type == Item::Type::text)
      return {{}, count > 0 ? texts(item, count, is_grid) : std::vector<std::string>()};
    return {series(item, count), {}};
  }

  // A distinct or sorted value is one of a column, which is made whole in the first round.
  Field from_column(const Item& item) {
    const Loop& loop = loops_.back();
    Field& column = columns_[&item];
    if (loop.round == 0) column = many(item, loop.rounds);
    if (item.type == Item::Type::text) return {{}, {column.texts[loop.round]}};
    return {{column.numbers[loop.round]}, {}};
  }

  Int single_number(const Item& item) {
    const Interval range = narrowed(item, interval_of(item.range));
    if (item.variable == 0 && cases_ != nullptr && !cases_->until)
      return allowed_near(item, case_count(range), range);
    if (item.variable != no_variable && description_.variables[item.variable].is_size) {
      // A second size, such as the edges of a graph, may well exceed the first.
      const Wide most = item.variable == main_size(description_) || is_largest()
                            ? order_.size
                            : Wide{order_.size} * random_.between(1, 2);
      return allowed_near(
          item, size_within(range, std::min(most, share_of(item.variable, range)), is_summed(item)),
          range);
    }
    const bool is_alone = loops_.empty() || (loops_.size() == 1 && loops_[0].repeat == cases_ &&
                                             loops_[0].rounds == 1);
    if (is_alone && is_largest())
      return allowed_near(item, parameter_of_largest(item, range), range);
    Style style = style_of(item);
    if (loops_.empty() && style.spread >= Spread::ascending) style.spread = Spread::uniform;
    // A query is slowest when its range l..r is wide.
    if (order_.shape == Shape::low && item.range.low.last_variable() != no_variable)
      style.spread = Spread::high;
    const Loop loop = loops_.empty() ? Loop{nullptr, 0, 1} : loops_.back();
    return allowed_near(
        item,
        random_value(random_, style, window_of(item, range, redone_), loop.round, loop.rounds),
        range);
  }

  void fill(const Item& item, Field& field) override {
    if (item.count) {
      const Interval count = interval_of(*item.count);
      if (count.low > count.high)
        throw Invalid(item.at, "the size of '" + item.name + "' has an empty range");
      field = many(
          item, size_within({std::min<Wide>(count.high, std::max<Wide>(count.low, 1)), count.high},
                            order_.size));
    } else if (item.is_distinct || item.is_sorted) {
      field = from_column(item);
    } else if (item.type == Item::Type::text) {
      field = many(item, 1);
    } else {
      field.numbers = {single_number(item)};
    }
  }

  void fill_rows(const Statement& rows, Node& node) override {
    const Int count = value_of(rows.count.high);
    if (rows.kind == Statement::Kind::grid) {
      if (saturated_product(count, value_of(rows.items[0].range.high)) > budget_)
        throw Oversized{rows.at};
      node.fields[0] = many(rows.items[0], count, true);
      return;
    }
    spend(Wide{count} * cost_of_line, rows.at);
    for (const Condition& condition : description_.conditions) {
      if (condition.at.line == rows.at.line && !condition.may_hold(known_))
        throw Invalid(condition.at, condition.failure);
    }
    for (const auto& [from, to] :
         random_edges(random_, rows.graph, tree_shape(), value_of(rows.graph.vertices), count)) {
      node.fields[0].numbers.push_back(from + rows.graph.first_vertex);
      node.fields[1].numbers.push_back(to + rows.graph.first_vertex);
    }
    for (size_t i = 0; i < rows.items.size(); ++i) node.fields[2 + i] = many(rows.items[i], count);
  }

  size_t choose(const Statement& either, const Node&) override {
    return random_.below(either.blocks.size());
  }

  bool goes_on(const Statement& repeat, const Node&) override {
    Loop& loop = loops_.back();
    if (loop.round == 0 && redone_ == 0) {
      Interval count = interval_of(repeat.count);
      count.low = std::clamp<Wide>(count.low, 0, count.high);
      loop.rounds = &repeat == cases_ ? case_count(count) : size_within(count, order_.size);
    }
    return loop.round < loop.rounds;
  }

  bool may_redo_round() override {
    return ++redone_ < 200 + 20 * static_cast<Int>(loops_.back().round);
  }

  const Order& order_;
  Int budget_;
  Random random_;
  const Statement* cases_;
  std::map<const Item*, Style> styles_;
  std::map<const Item*, Field> columns_;
  Int redone_ = 0;
};

}  // namespace

std::string generate_input(const Description& description, Order order) {
  const Wide least = cost_of(description.statements, description.bounds).low;
  const size_t main = main_size(description);
  const Int largest =
      main == no_variable ? most_values : static_cast<Int>(description.bounds[main].high);
  Random seeds(order.seed);
  Int tries_left = static_cast<Int>(
      std::clamp<Wide>(3'000'000 / (least + 1), 3, 300));  // So a refusal is quick.
  for (Int attempt = 1;; ++attempt, order.seed = seeds.next()) {
    // A count such as 2^n would make a small size a huge input.
    const Wide modest = least + saturated_product(Wide{order.cases} * 200,
                                                  saturated_product(order.size, order.size) + 100);
    const Int budget = order.shape == Shape::mixed
                           ? static_cast<Int>(std::min<Wide>(modest, most_values))
                           : most_values;

    try {
      Values values;
      Generator(description, order, budget).run(values);
      std::string text;
      render(description.statements, values, text);
      return text;
    } catch (const Oversized& oversized) {
      if (budget == most_values || order.size == 0)
        throw Mistake(oversized.at,
                      "the input would have more than 50 million values, where a line counts as "
                      "ten; lower a bound, or add a 'sum'");
      order.size /= 2;
    } catch (const Invalid& invalid) {
      if (--tries_left == 0)
        throw Mistake(invalid.at, std::string("no input was found that fits: ") + invalid.what());
      // What is too crowded at this size may fit at another.
      if (attempt % 3 == 0)
        order.size = order.size > 30 ? std::min(order.size, largest) / 2 : seeds.between(1, 30);
      if (attempt % 10 == 0)
        order = {order.seed, order.size, Shape::mixed, true, seeds.between(1, order.cases)};
    }
  }
}

}  // namespace wavefront::spec
