#include "judge/description/sizes.h"

#include <algorithm>

namespace wavefront::spec {
namespace {

// Whether the size counts a repeat in which that variable is read.
bool counts_rounds_of(const Block& block, size_t size, size_t variable, bool is_counted = false) {
  return std::ranges::any_of(block, [&](const Statement& statement) {
    const auto holds_it = [&](const Block& inner) {
      return counts_rounds_of(inner, size, variable,
                              is_counted || statement.count.high.mentions(size));
    };
    return (is_counted && std::ranges::count(statement.items, variable, &Item::variable) > 0) ||
           std::ranges::any_of(statement.blocks, holds_it);
  });
}

}  // namespace

Interval cost_of(const Block& block, const std::vector<Interval>& variables) {
  const auto times = [&](Interval cost, const Range& count) {
    return Interval{
        saturated_product(cost.low, std::max<Wide>(0, count.low.over(variables).low)),
        saturated_product(cost.high, std::max<Wide>(0, count.high.over(variables).high))};
  };
  const auto add = [](Interval& sum, Interval more) {
    sum = {std::min<Wide>(sum.low + more.low, INT64_MAX),
           std::min<Wide>(sum.high + more.high, INT64_MAX)};
  };
  Interval all{0, 0};
  for (const Statement& statement : block) {
    if (statement.kind == Statement::Kind::line) add(all, {cost_of_line, cost_of_line});
    if (statement.kind == Statement::Kind::edges)
      add(all, times({cost_of_line, cost_of_line}, statement.count));
    for (const Item& item : statement.items) {
      const Interval each =
          item.type == Item::Type::text ? times({1, 1}, item.range) : Interval{1, 1};
      add(all, item.count ? times(each, *item.count) : each);
    }
    std::optional<Interval> inner;
    for (const Block& choice : statement.blocks) {
      const Interval cost = cost_of(choice, variables);
      inner =
          inner ? Interval{std::min(inner->low, cost.low), std::max(inner->high, cost.high)} : cost;
    }
    if (inner)
      add(all, statement.kind == Statement::Kind::repeat ? times(*inner, statement.count) : *inner);
  }
  return all;
}

const Condition* shared_bound_of(const Description& description, size_t size) {
  if (size == 0 && description.cases() != nullptr && !description.cases()->until) return nullptr;
  for (const Condition& condition : description.conditions) {
    const size_t later = condition.left.last_variable();
    if (condition.is_implied || condition.relation != Condition::Relation::at_most ||
        later == no_variable || later <= size || !description.variables[later].is_size)
      continue;
    if (condition.left.mentions(size) ||
        (condition.is_sum && counts_rounds_of(description.statements, size, later)))
      return &condition;
  }
  return nullptr;
}

bool sizes_compete(const Description& description) {
  for (size_t i = 0; i < description.variables.size(); ++i) {
    if (description.variables[i].is_size && shared_bound_of(description, i) != nullptr) return true;
  }
  return false;
}

size_t main_size(const Description& description) {
  const Statement* const cases = description.cases();
  size_t best = no_variable;
  for (size_t i = cases != nullptr && !cases->until ? 1 : 0; i < description.variables.size();
       ++i) {
    // The first, unless it is as small as the number of columns of a tall table.
    if (description.variables[i].is_size &&
        (best == no_variable || description.bounds[i].high / 100 > description.bounds[best].high))
      best = i;
  }
  return best;
}

}  // namespace wavefront::spec
