#include "judge/description/edits.h"

#include <algorithm>
#include <memory>
#include <set>

#include "judge/description/removal.h"
#include "judge/description/repair.h"

namespace wavefront::spec {
namespace {

constexpr size_t most_edits = 4000;

// Each is the windows to remove, the later first. Keeping only a few items comes before all else,
// since a brute force may be too slow for anything larger.
std::vector<std::vector<Window>> removals_from(Int count) {
  constexpr Int most_of_a_length = 48;
  std::vector<std::vector<Window>> removals;
  for (Int kept = 1; kept <= 256 && kept < count / 2; kept *= 4) {
    for (Int part = 0; part <= 8; ++part) {
      const Int start = (count - kept) / 8 * part + (count - kept) % 8 * part / 8;
      removals.push_back({{start + kept, count - start - kept}, {0, start}});
    }
  }
  for (Int length = count; length > 0; length = length == 1 ? 0 : length - length / 2) {
    if (length > 1 && count / length > most_of_a_length) continue;
    for (Int end = count, made = 0; end > 0 && made < 8 * most_of_a_length; end -= length, ++made)
      removals.push_back({{std::max<Int>(end - length, 0), std::min(length, end)}});
  }
  return removals;
}

class EditList {
 public:
  EditList(const Description& description, Values input)
      : description_(description), input_(std::make_shared<Values>(std::move(input))) {}

  std::vector<Edit> all() {
    for (const auto offer : {&EditList::offer_removals, &EditList::offer_for_whole_items,
                             &EditList::offer_for_single_values}) {
      const size_t room = edits_.size() + most_edits;
      size_t ordinal = 0;
      visit(description_.statements, *input_,
            [&](const Statement& statement, Node& node, const Block&, Values&) {
              if (edits_.size() < room) (this->*offer)(statement, node, ordinal);
              ++ordinal;
            });
    }
    return std::move(edits_);
  }

 private:
  using Change = std::function<void(Values&)>;

  void add(Change change) {
    edits_.emplace_back([&description = description_, input = input_, change = std::move(change)] {
      Values values = *input;
      change(values);
      std::string text;
      try {
        repair(description, values);
        render(description.statements, values, text);
      } catch (const Invalid&) {
        // It leads nowhere.
      }
      return text;
    });
  }

  // `ordinal` is a node's place in the order of `visit`.
  void add_at(size_t ordinal, std::function<void(Node&, const Block&, Values&)> change) {
    add([&description = description_, ordinal, change = std::move(change)](Values& values) {
      std::function<void()> at_node;
      size_t place = 0;
      visit(description.statements, values,
            [&](const Statement&, Node& node, const Block& block, Values& siblings) {
              if (place++ == ordinal) at_node = [&] { change(node, block, siblings); };
            });
      at_node();
    });
  }

  void add_removals(size_t ordinal, Int count,
                    const std::function<void(Node&, const Block&, Values&, Window)>& remove) {
    for (const std::vector<Window>& windows : removals_from(count)) {
      add_at(ordinal, [=](Node& node, const Block& block, Values& siblings) {
        for (const Window window : windows) remove(node, block, siblings, window);
      });
    }
  }

  bool is_size(const Item& item) const {
    return item.variable != no_variable && description_.variables[item.variable].is_size;
  }

  void offer_removals(const Statement& statement, const Node& node, size_t ordinal) {
    if (statement.until)
      add_removals(
          ordinal, std::ssize(node.rounds),
          [](Node& own, const Block&, Values&, Window window) { window.erase_from(own.rounds); });
    for (size_t i = 0; statement.kind == Statement::Kind::line && i < statement.items.size(); ++i) {
      const Item& item = statement.items[i];
      const Field& field = node.fields[i];
      if (is_size(item) && !(item.type == Item::Type::text && item.range.is_single)) {
        add_removals(ordinal, field.texts.empty() ? field.numbers[0] : std::ssize(field.texts[0]),
                     [&description = description_, &item](Node&, const Block& block,
                                                          Values& siblings, Window window) {
                       remove_counted(description, block, siblings, item.variable, window);
                     });
      } else if (item.count && !item.count->is_single) {
        add_removals(ordinal, static_cast<Int>(field.size()),
                     [i](Node& own, const Block&, Values&, Window window) {
                       window.erase_from(own.fields[i].numbers);
                       window.erase_from(own.fields[i].texts);
                     });
      }
    }
  }

  static void level(std::string& text, const Item& item, size_t start, size_t length) {
    for (size_t i = start; i < text.size() && i - start < length; ++i) {
      if (item.once.find(text[i]) == std::string::npos) text[i] = std::ranges::min(item.alphabet);
    }
  }

  // All values of an item at once, in every round.
  void offer_for_whole_items(const Statement& statement, const Node& node, size_t) {
    if (!offered_.insert(&statement).second) return;
    const size_t ends = node.fields.size() - statement.items.size();
    for (size_t i = 0; i < statement.items.size(); ++i) {
      const Item& item = statement.items[i];
      if (is_size(item) && item.type == Item::Type::integer) continue;
      for (const Int divisor :
           {INT64_MAX, Int{0}, Int{1000}, Int{10}, Int{2}}) {  // 0 is for ranks.
        add([&description = description_, &statement, &item, column = ends + i,
             divisor](Values& values) {
          std::vector<Int*> numbers;
          visit(description.statements, values,
                [&](const Statement& each, Node& own, const Block&, Values&) {
                  if (&each != &statement) return;
                  for (Int& number : own.fields[column].numbers) numbers.push_back(&number);
                  for (std::string& text : own.fields[column].texts) level(text, item, 0, SIZE_MAX);
                });
          std::vector<Int> lowered;
          lowered.reserve(numbers.size());
          for (const Int* number : numbers)
            lowered.push_back(divisor == 0 ? *number : *number / divisor);
          if (divisor == 0) replace_by_ranks(lowered, 1);
          for (size_t at = 0; at < numbers.size(); ++at) *numbers[at] = lowered[at];
        });
        if (item.type == Item::Type::text) break;
      }
    }
  }

  void offer_for_single_values(const Statement& statement, const Node& node, size_t ordinal) {
    constexpr size_t most_of_a_field = 100;
    const size_t ends = node.fields.size() - statement.items.size();
    for (size_t i = 0; i < node.fields.size(); ++i) {
      const Field& field = node.fields[i];
      if (i >= ends && is_size(statement.items[i - ends]) && field.texts.empty()) continue;
      for (size_t at = 0; at < std::min(field.numbers.size(), most_of_a_field); ++at) {
        const Int value = field.numbers[at];
        const auto set_to = [&](Int lower) {
          add_at(ordinal,
                 [=](Node& own, const Block&, Values&) { own.fields[i].numbers[at] = lower; });
        };
        if (value < 0) set_to(-value);
        for (Int step = value; step != 0; step /= 2) set_to(value - step);
      }
      for (size_t at = 0; at < std::min(field.texts.size(), most_of_a_field); ++at) {
        for (size_t letter = 0;
             letter < std::min(field.texts[at].size(), most_of_a_field / field.texts.size() + 10);
             ++letter) {
          add_at(ordinal, [=, &item = statement.items[i - ends]](Node& own, const Block&, Values&) {
            level(own.fields[i].texts[at], item, letter, 1);
          });
        }
      }
    }
  }

  const Description& description_;
  std::shared_ptr<Values> input_;
  std::vector<Edit> edits_;
  std::set<const Statement*> offered_;
};

}  // namespace

std::vector<Edit> edits_of(const Description& description, Values input) {
  return EditList(description, std::move(input)).all();
}

}  // namespace wavefront::spec
