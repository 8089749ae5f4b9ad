#include "judge/guess/structure_search.h"

#include <set>

namespace wavefront::guess {
namespace {

// A cost is roughly how much of a surprise it is to find that in a statement.
constexpr int cost_of_row = 10;
constexpr int cost_of_word = 5;
constexpr int cost_of_count = 5;
constexpr int cost_of_constant = 36;
constexpr int cost_of_free_row = 200;

constexpr Count::Form forms_of_one[] = {
    {"A", 0, [](Int a, Int) { return a; }},
    {"A-1", 4, [](Int a, Int) { return a - 1; }},
    {"A+1", 8, [](Int a, Int) { return a + 1; }},
    {"2*A", 8, [](Int a, Int) { return 2 * a; }},
    {"2^A", 11, [](Int a, Int) { return a < 30 ? Int{1} << a : -1; }},
    {"3*A", 12, [](Int a, Int) { return 3 * a; }},
    {"2*A-1", 13, [](Int a, Int) { return 2 * a - 1; }},
    {"2*A+1", 14, [](Int a, Int) { return 2 * a + 1; }},
    {"A+2", 14, [](Int a, Int) { return a + 2; }},
    {"A-2", 14, [](Int a, Int) { return a - 2; }},
    {"2^A-1", 14, [](Int a, Int) { return a < 30 ? (Int{1} << a) - 1 : -1; }},
    {"A*A", 14, [](Int a, Int) { return a * a; }},
    {"A*(A-1)/2", 14, [](Int a, Int) { return a * (a - 1) / 2; }}};

constexpr Count::Form forms_of_two[] = {{"A*B", 14, [](Int a, Int b) { return a * b; }},
                                        {"A+B", 17, [](Int a, Int b) { return a + b; }}};

using Readings = std::vector<Reading>;

template <class Thing>
struct Priced {
  Thing thing;
  int cost;
};

// What makes one slot a likelier count than another.
struct Expectations {
  std::set<size_t> counters;  // that count something already
  std::set<size_t> alone;     // on their line

  int discount_for(const Count& count) const {
    if (count.form->cost > 4 || counters.contains(count.a)) return 0;
    return alone.contains(count.a) ? 12 : 5;
  }
};

// A structure as far as it has got, in every sample.
struct Draft {
  Readings readings;
  Structure parts{};
  int cost = 0;
  Expectations expected{};
};

// Those that `fits` takes for every reading. One that is always the same may fit by chance.
std::vector<Priced<Count>> counts_for(const Readings& readings, const Expectations& expected,
                                      const std::function<bool(const Reading&, Int)>& fits) {
  std::vector<Priced<Count>> found;
  const auto consider = [&](const Count& count) {
    std::set<Int> values;
    for (const Reading& reading : readings) {
      const Int value = count.value(reading.slots);
      if (value < 0 || !fits(reading, value)) return;
      values.insert(value);
    }
    const int discount = expected.discount_for(count);
    const int doubt = *values.rbegin() == 0 ? 30 : values.size() > 1 ? 0 : discount > 0 ? 6 : 18;
    found.push_back({count, cost_of_count + count.form->cost + doubt - discount});
  };
  const size_t slots = std::min<size_t>(readings[0].slots.size(), 12);
  for (size_t a = 0; a < slots; ++a) {
    for (const Count::Form& form : forms_of_one) consider({&form, a, a});
    for (size_t b = a + 1; b < slots; ++b) {
      for (const Count::Form& form : forms_of_two) consider({&form, a, b});
    }
  }
  return found;
}

const Line& next_line(const Reading& reading) {
  static const Line none;
  return reading.lines_left() > 0 ? (*reading.sample)[reading.line] : none;
}

std::optional<Row> row_of_kinds(const Readings& readings) {
  Row row{readings[0].slots.size()};
  for (const Reading& reading : readings) {
    const Line& line = next_line(reading);
    if (line.empty() || row.kinds.emplace(line[0], line.size()).first->second != line.size())
      return std::nullopt;
    row.words = std::max(row.words, line.size());
  }
  return row.kinds.size() <= 6 && 3 * row.kinds.size() <= 2 * readings.size() && row.words <= 8
             ? std::optional(row)
             : std::nullopt;
}

// The rows that read the next line of each.
std::vector<Priced<Row>> rows_for(const Readings& readings, const Expectations& expected,
                                  bool is_repeated) {
  std::vector<Priced<Row>> found;
  const size_t slot = readings[0].slots.size();
  const auto words_next = [](const Reading& reading) { return next_line(reading).size(); };
  const size_t fewest = words_next(*std::ranges::min_element(readings, {}, words_next));
  const size_t most = words_next(*std::ranges::max_element(readings, {}, words_next));
  if (fewest == most && most > 0) {
    found.push_back(
        most <= 8
            ? Priced<Row>{{slot, most}, cost_of_row + cost_of_word * static_cast<int>(most)}
            : Priced<Row>{{slot, 0, Count{.constant = static_cast<Int>(most)}}, cost_of_row + 40});
  }
  for (size_t words = 0; words <= std::min<size_t>(fewest, 4); ++words) {
    Readings within = readings;
    for (Reading& reading : within) {
      Reading ahead = reading;
      if (words > 0) read({{Row{slot, words, {}, true}}}, ahead);
      reading.slots = ahead.slots;
    }
    const auto fits = [&](const Reading& reading, Int count) {
      return words_next(reading) == words + count || (words + count == 0 && !is_repeated);
    };
    for (const auto& [count, cost] : counts_for(within, expected, fits)) {
      // An array after other words usually has its count among them.
      const int oddity =
          (words > 0 && count.a < slot ? 12 : 0) + count.form->cost / 2 + (most < 2 ? 8 : 0);
      found.push_back({{slot, words, count},
                       cost_of_row + cost_of_word * static_cast<int>(words) + 3 + cost + oddity});
    }
  }
  if (const auto kinds = is_repeated && fewest < most ? row_of_kinds(readings) : std::nullopt)
    found.push_back({*kinds, 45});
  if (found.empty() && fewest > 0) found.push_back({{slot, 0, {}, true}, cost_of_free_row});
  return found;
}

Priced<Part> repeat_at(int cost, const Count& count, std::optional<Line> until = std::nullopt) {
  Part repeat;
  repeat.count = count;
  repeat.until = std::move(until);
  return {repeat, cost};
}

class StructureSearch {
 public:
  std::optional<Structure> run(std::span<const Sample> samples) {
    Draft start;
    for (const Sample& sample : samples) start.readings.push_back({&sample});
    // A structure without blocks is quick to find, and its cost bounds the search for one with.
    for (const bool with_blocks : {false, true}) {
      steps_left_ = 6000;
      complete(start, with_blocks);
    }
    return best_;
  }

 private:
  using OnDraft = std::function<void(const Draft&)>;

  void add(const Draft& draft, Part part, int cost, const OnDraft& then) {
    if (draft.cost + cost >= best_cost_ || --steps_left_ < 0) return;
    Draft longer = draft;
    longer.cost += cost;
    for (const Count& count : {part.count, part.row.array.value_or(Count{})}) {
      if (count.form != nullptr) longer.expected.counters.insert({count.a, count.b});
    }
    if (part.row.words == 1 && !part.row.array) longer.expected.alone.insert(part.row.first_slot);
    const Structure alone = {std::move(part)};
    if (!std::ranges::all_of(longer.readings,
                             [&](Reading& reading) { return read(alone, reading); }))
      return;
    longer.parts.push_back(alone[0]);
    then(longer);
  }

  // The repeats that could come next, without their bodies.
  static std::vector<Priced<Part>> repeats_for(const Draft& draft, bool may_run_to_the_end) {
    std::vector<Priced<Part>> found;
    const auto fits = [](const Reading& reading, Int count) {
      return count <= static_cast<Int>(reading.lines_left());
    };
    for (const auto& [count, cost] : counts_for(draft.readings, draft.expected, fits))
      found.push_back(repeat_at(cost, count));
    const size_t left = draft.readings[0].lines_left();
    if (!may_run_to_the_end || left == 0) return found;
    const auto all = [&](const auto& holds) { return std::ranges::all_of(draft.readings, holds); };
    if (left > 2 && all([&](const Reading& reading) { return reading.lines_left() == left; }))
      found.push_back(repeat_at(cost_of_constant, {.constant = static_cast<Int>(left)}));
    const Line& last = draft.readings[0].sample->back();
    const auto marks_an_end = [](std::string_view word) {
      return is_among(lowercase(word), Words{"0", "-1", "#", ".", "*", "end"});
    };
    if (std::ranges::all_of(last, marks_an_end) && all([&](const Reading& reading) {
          return reading.lines_left() > 1 && reading.sample->back() == last;
        }))
      found.push_back(repeat_at(14, {}, last));
    found.push_back(repeat_at(draft.parts.empty() ? 40 : 100, {}, Line{}));
    return found;
  }

  static Int rounds_of(const Part& repeat, const Reading& reading) {
    return repeat.until ? static_cast<Int>(reading.lines_left()) - (repeat.until->empty() ? 0 : 1)
                        : repeat.count.value(reading.slots);
  }

  // Adds a row, or a repeat of one. The cheapest go first, so that the bound tightens soon.
  void extend(const Draft& draft, bool may_run_to_the_end, const OnDraft& then) {
    if (steps_left_ < 0) return;
    std::vector<Priced<Part>> parts;
    for (const auto& [repeat, cost] : repeats_for(draft, may_run_to_the_end)) {
      if (draft.cost + cost + cost_of_row >= best_cost_) continue;
      Readings rounds;
      for (const Reading& reading : draft.readings) {
        for (Int round = 0; round < std::min<Int>(rounds_of(repeat, reading), 40); ++round)
          rounds.push_back({reading.sample, reading.line + round, reading.slots});
      }
      if (rounds.empty()) continue;
      Expectations expected = draft.expected;
      if (repeat.count.form != nullptr) expected.counters.insert(repeat.count.a);
      for (const auto& [row, row_cost] : rows_for(rounds, expected, true)) {
        // Where n and m are equal in every sample, it is m that counts the edges.
        parts.push_back(
            {repeat, cost + row_cost + (row.words >= 2 && repeat.count.a == 0 ? 1 : 0)});
        parts.back().thing.body = {{row}};
      }
    }
    for (const auto& [row, cost] : rows_for(draft.readings, draft.expected, false))
      parts.push_back({{row}, cost});
    std::ranges::stable_sort(parts, {}, &Priced<Part>::cost);
    for (const auto& [part, cost] : parts) add(draft, part, cost, then);
  }

  // The body is drafted on the first round alone, and each draft is tried on all rounds.
  void extend_by_block(const Draft& draft, const OnDraft& then) {
    for (const auto& priced : repeats_for(draft, true)) {
      const Part& repeat = priced.thing;
      if (!repeat.until && (repeat.count.form == nullptr || repeat.count.form->cost > 0)) continue;
      Draft first{{}, {}, draft.cost + priced.cost, draft.expected};
      if (repeat.count.form != nullptr) first.expected.counters.insert(repeat.count.a);
      std::ranges::copy_if(draft.readings, std::back_inserter(first.readings),
                           [&](const Reading& reading) { return rounds_of(repeat, reading) > 0; });
      if (first.readings.empty()) continue;
      for (size_t length = 2; length <= 5; ++length) {
        const OnDraft grow = [&](const Draft& body) {
          if (body.parts.size() < length) return extend(body, false, grow);
          Part whole = repeat;
          whole.body = body.parts;
          add(draft, whole, body.cost - draft.cost, then);
        };
        grow(first);
      }
    }
  }

  void complete(const Draft& draft, bool with_blocks) {
    if (std::ranges::all_of(draft.readings,
                            [](const Reading& reading) { return reading.lines_left() == 0; })) {
      best_ = draft.parts;
      best_cost_ = draft.cost;
      return;
    }
    if (draft.parts.size() >= 16) return;
    if (with_blocks && draft.parts.size() <= 2)
      extend_by_block(draft, [&](const Draft& longer) { complete(longer, false); });
    extend(draft, true, [&](const Draft& longer) { complete(longer, with_blocks); });
  }

  std::optional<Structure> best_;
  int best_cost_ = 600;
  int steps_left_ = 0;
};

}  // namespace

std::optional<Structure> simplest_structure(std::span<const Sample> samples) {
  return StructureSearch().run(samples);
}

}  // namespace wavefront::guess
