#include "judge/description/repair.h"

#include <algorithm>

namespace wavefront::spec {
namespace {

// A repair only ever cuts, so that an edit cannot make an input huge.
class Repair : public Walk {
 public:
  using Walk::Walk;

 private:
  void begin(const Statement& statement, Node& node) override {
    if (statement.kind == Statement::Kind::repeat &&
        value_of(statement.count.low) > std::ssize(node.rounds))
      throw Invalid(statement.at, "rounds are missing");
  }

  void fill(const Item& item, Field& field) override {
    const size_t most = item.count ? std::max<Int>(0, value_of(item.count->high)) : 1;
    field.numbers.resize(std::min(most, field.numbers.size()));
    field.texts.resize(std::min(most, field.texts.size()));
    const Interval range = interval_of(item.range);
    if (item.is_permutation) replace_by_ranks(field.numbers, static_cast<Int>(range.low));
    for (size_t i = 0; i < field.numbers.size(); ++i) {
      // Distinct values that have all been lowered spread out again.
      const Wide low = item.is_sorted && !item.is_reversed && i > 0
                           ? Wide{field.numbers[i - 1]} + (item.is_distinct ? 1 : 0)
                           : range.low;
      const Wide high = item.is_parents ? range.low + i : range.high;
      field.numbers[i] = static_cast<Int>(std::min(std::max<Wide>(field.numbers[i], low), high));
    }
    for (std::string& text : field.texts)
      text.resize(std::min<size_t>(text.size(), std::max<Wide>(range.high, 0)));
  }

  void fill_rows(const Statement& rows, Node& node) override {
    const size_t ends = node.fields.size() - rows.items.size();
    for (size_t i = 0; i < rows.items.size(); ++i) fill(rows.items[i], node.fields[ends + i]);
  }

  size_t choose(const Statement&, const Node& node) override { return node.choice; }
  bool goes_on(const Statement&, const Node& node) override {
    return loops_.back().round < node.rounds.size();
  }
};

}  // namespace

void repair(const Description& description, Values& values) { Repair(description).run(values); }

void replace_by_ranks(std::vector<Int>& values, Int first) {
  std::vector<Int> sorted = values;
  std::ranges::sort(sorted);
  sorted.erase(std::unique(sorted.begin(), sorted.end()), sorted.end());
  for (Int& value : values)
    value = first + (std::ranges::lower_bound(sorted, value) - sorted.begin());
}

}  // namespace wavefront::spec
