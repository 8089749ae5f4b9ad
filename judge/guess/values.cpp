#include "judge/guess/values.h"

#include <fmt/format.h>

#include <numeric>
#include <set>
#include <span>

#include "judge/description/core/reader.h"

namespace wavefront::guess {
namespace {

template <class Value>
std::vector<std::span<const Value>> by_series(const Column& column,
                                              const std::vector<Value>& values) {
  std::vector<std::span<const Value>> all;
  for (size_t start = 0, end = 0; start < column.size(); start = end) {
    while (end < column.size() && column[end].series == column[start].series) ++end;
    all.push_back(std::span(values).subspan(start, end - start));
  }
  return all;
}

// The next round number, but not much beyond the samples: the true bound may lie just above them.
Int round_bound(Int most) {
  Int bound = 10;
  while (bound < most && bound <= INT64_MAX / 10) bound *= 10;
  for (const Int round : {bound / 5, bound / 2, bound}) {
    if (most <= round && round >= 10 && (most <= 20 || round - most <= most / 3)) return round;
  }
  return most;
}

// The greatest that any value of that integer has been.
Int greatest_of(const Column& column, const Known& known) {
  Int greatest = 0;
  for (const Seen& seen : column)
    greatest = std::max(greatest, (*seen.slots)[known.slot].value_or(0));
  return greatest;
}

std::string written(Int number) {
  const std::string digits = std::to_string(number);
  const size_t last = digits.find_last_not_of('0');
  const size_t zeros = digits.size() - 1 - last;
  return last != digits.npos && zeros >= 5 ? fmt::format("{}e{}", digits.substr(0, last + 1), zeros)
                                           : digits;
}

template <class Value>
std::string order_of(const Column& column, const std::vector<Value>& values) {
  bool is_sorted = true;
  bool descends = true;
  bool is_distinct = true;
  size_t longest = 0;
  for (const auto series : by_series(column, values)) {
    is_sorted = is_sorted && std::ranges::is_sorted(series);
    is_distinct = is_distinct && std::set(series.begin(), series.end()).size() == series.size();
    descends = descends && std::ranges::is_sorted(series, std::greater());
    longest = std::max(longest, series.size());
  }
  if (longest < 3 || std::ranges::min(values) == std::ranges::max(values)) return "";
  if (descends && !is_sorted) return is_distinct ? " descending distinct" : " descending";
  return is_sorted ? is_distinct ? " increasing" : " sorted" : is_distinct ? " distinct" : "";
}

// The least and the greatest of value - known. Absent if that is not always an integer.
std::optional<spec::Interval> differences(const Column& column, const std::vector<Int>& values,
                                          const Known& known) {
  spec::Interval all{INT64_MAX, -INT64_MAX};
  for (size_t i = 0; i < column.size(); ++i) {
    const std::optional<Int> other = (*column[i].slots)[known.slot];
    if (!other) return std::nullopt;
    all = {std::min(all.low, spec::Wide{values[i]} - *other),
           std::max(all.high, spec::Wide{values[i]} - *other)};
  }
  return all;
}

std::string arrangement_of(const Column& column, const std::vector<Int>& values) {
  const Int first = std::ranges::min(values);
  const auto series = by_series(column, values);
  const auto is_permutation = [&](std::span<const Int> each) {
    return std::set(each.begin(), each.end()).size() == each.size() &&
           std::ranges::max(each) - first + 1 == std::ssize(each);
  };
  const auto are_parents = [&](std::span<const Int> each) {
    Int vertex = first;
    return std::ranges::all_of(each, [&](Int parent) { return parent <= vertex++; });
  };
  if (first < 0 || first > 1 ||
      std::ranges::none_of(series, [](auto each) { return each.size() >= 3; }))
    return "";
  const char* const from = first == 0 ? " from 0" : "";
  if (std::ranges::all_of(series, is_permutation)) return std::string("permutation") + from;
  return std::ranges::all_of(series, are_parents) && std::ranges::max(values) > first + 1
             ? std::string("parents") + from
             : "";
}

std::string describe_integers(const Column& column, const std::vector<Int>& values,
                              const std::vector<Known>& known, Role role) {
  if (std::string arrangement = role == Role::array ? arrangement_of(column, values) : "";
      !arrangement.empty())
    return arrangement;
  const auto [least, most] = std::ranges::minmax(values);
  if (least == most && values.size() >= 6 && role != Role::size) return written(least);
  // A few small values are kinds, unless they are as large as an index could be.
  const auto may_be_its_bound = [&, top = most](const Known& each) {
    return each.is_size && top > 1 && top <= greatest_of(column, each) &&
           greatest_of(column, each) < 2 * top;
  };
  const bool is_a_kind = role != Role::size && least >= -1 && most <= 3 && values.size() >= 6 &&
                         std::ranges::none_of(known, may_be_its_bound);
  const Int bound = is_a_kind ? most : round_bound(std::max(most, -least));
  std::string low = least < 0 ? written(is_a_kind ? least : -bound) : least == 0 ? "0" : "1";
  std::string high = most < 0 ? "-1" : written(bound);
  bool is_tied_to_its_line = false;
  std::optional<std::tuple<bool, bool, spec::Wide>> tightest;
  for (const Known& each : values.size() < 2 || is_a_kind ? std::vector<Known>() : known) {
    const std::optional<spec::Interval> gap = differences(column, values, each);
    if (!gap || (!each.is_size && values.size() < 3)) continue;
    // Two values always come in some order, so only a pair of one kind counts.
    if (each.is_just_before && !each.is_size && role != Role::size && role != Role::array &&
        gap->low >= 0 && gap->high > 0) {
      low = each.name + (gap->low > 0 && values.size() >= 4 ? "+1" : "");
      is_tied_to_its_line = true;
    }
    const std::tuple rank(!each.counts_these, each.is_size, gap->high);
    const auto is_within = [&](const Seen& seen) {
      return spec::number_in(seen.word, 0) >= -(*seen.slots)[each.slot].value_or(0);
    };
    const bool is_signed_offset = least < 0 && !each.is_just_before && values.size() >= 6 &&
                                  std::ranges::all_of(column, is_within);
    if (gap->high > 0 || (least < 0 && !is_signed_offset) || (tightest && rank < *tightest))
      continue;
    tightest = rank;
    if (is_signed_offset && !is_tied_to_its_line) low = '-' + each.name;
    // Many values that all stay below it are no accident.
    const bool is_below =
        gap->high < 0 && least >= 0 &&
        ((least == 0 && each.is_size) || (values.size() >= 10 && gap->high == -1));
    high = each.name + (is_below ? "-1" : "");
    if (greatest_of(column, each) / 10 > bound)
      high = fmt::format("min({}, {})", each.name, written(bound));
  }
  is_tied_to_its_line = is_tied_to_its_line || std::ranges::any_of(known, [&](const Known& each) {
                          return each.is_just_before && each.name == high;
                        });
  const bool has_order = role == Role::array || (role == Role::in_rounds && !is_tied_to_its_line);
  return low + ".." + high + (has_order ? order_of(column, values) : "");
}

std::string describe_decimals(const Column& column) {
  int decimals = 0;
  for (const Seen& seen : column) {
    if (contains(seen.word, "."))
      decimals = std::max<int>(decimals, seen.word.size() - seen.word.find('.') - 1);
  }
  if (decimals == 0 || decimals > 12) return "";
  Int least = 1;
  Int most = 0;
  const Int unit = spec::number_in("1", decimals).value_or(1);
  for (const Seen& seen : column) {
    const std::optional<Int> value = spec::number_in(seen.word, decimals);
    if (!value || std::abs(*value) > INT64_MAX / 20) return "";
    least = std::min(least, *value);
    most = std::max(most, std::abs(*value));
  }
  const Int bound = most <= unit ? unit : round_bound((most + unit - 1) / unit) * unit;
  return spec::to_text(least < 0 ? -bound : least, decimals) + ".." +
         spec::to_text(bound, decimals);
}

// A class is taken whole once enough of its letters have been seen.
std::string alphabet_of(const std::set<char>& letters) {
  std::string text;
  std::set<char> rest = letters;
  for (const auto& [first, last, enough] :
       {std::tuple{'a', 'z', 5}, {'A', 'Z', 7}, {'0', '9', 5}}) {
    const auto start = rest.lower_bound(first);
    const auto end = rest.upper_bound(last);
    if (std::distance(start, end) < enough) continue;
    text += fmt::format("{}-{}", first == '0' && *start != '0' ? '1' : first, last);
    rest.erase(start, end);
  }
  for (const char letter : rest)
    text += (contains("\\]-^", {&letter, 1}) ? "\\" : "") + std::string(1, letter);
  return '[' + text + ']';
}

std::string describe_words(const Column& column, const std::vector<Known>& known, Role role) {
  std::vector<std::string_view> words;
  std::set<char> letters;
  for (const Seen& seen : column) {
    words.push_back(seen.word);
    letters.insert(seen.word.begin(), seen.word.end());
  }
  const std::set distinct(words.begin(), words.end());
  const auto [shortest, longest] = std::ranges::minmax(words, {}, &std::string_view::size);
  const Known* const length = length_of(column, known);
  // An alphabet would not keep the form of a date or a time.
  const bool has_a_form = std::ranges::all_of(words, [](std::string_view word) {
    return is_digit(word.front()) && is_digit(word.back()) &&
           word.find_first_of("/:-.") != word.npos;
  });
  const bool is_a_choice = length == nullptr && !letters.contains('"') && !letters.contains('|') &&
                           !letters.contains('#') && !letters.contains('[') &&
                           !letters.contains(' ') && !letters.contains('.') &&
                           ((distinct.size() <= 6 && words.size() >= 2 * distinct.size()) ||
                            (has_a_form && distinct.size() <= 40));
  if (is_a_choice)
    return distinct.size() == 1 ? fmt::format("\"{}\"", words[0])
                                : fmt::to_string(fmt::join(distinct, "|"));
  const bool has_one_length = shortest.size() == longest.size() && words.size() >= 2;
  const std::string size = length != nullptr ? length->name
                           : has_one_length  ? std::to_string(longest.size())
                                             : "1.." + written(round_bound(std::ssize(longest)));
  const bool are_distinct = (role == Role::array || role == Role::in_rounds) &&
                            !order_of(column, words).empty() && length == nullptr &&
                            distinct.size() == words.size();
  return alphabet_of(letters) + (size == "1" ? "" : '{' + size + '}') +
         (are_distinct ? " distinct" : "");
}

}  // namespace

std::vector<Int> integers_in(const Column& column) {
  std::vector<Int> values;
  for (const Seen& seen : column) {
    const std::optional<Int> value = spec::number_in(seen.word, 0);
    if (!value) return {};
    values.push_back(*value);
  }
  return values;
}

const Known* length_of(const Column& column, const std::vector<Known>& known) {
  const bool is_numeric = !integers_in(column).empty();
  // Small numbers have as many digits as some other number says, by chance.
  const bool has_evidence = std::ranges::any_of(
      column, [&](const Seen& seen) { return seen.word.size() >= (is_numeric ? 4 : 2); });
  const Known* found = nullptr;
  for (const Known& each : has_evidence ? std::span(known) : std::span<const Known>()) {
    const auto is_its_length = [&](const Seen& seen) {
      return (*seen.slots)[each.slot] == std::ssize(seen.word);
    };
    // Of two that fit, the one that counts nothing else is meant.
    if (std::ranges::all_of(column, is_its_length) &&
        (found == nullptr || (found->is_size && !each.is_size)))
      found = &each;
  }
  return found;
}

std::string describe_values(const Column& column, const std::vector<Known>& known, Role role) {
  if (column.empty()) return "1..10";
  const std::vector<Int> values = integers_in(column);
  if (!values.empty() && (role == Role::size || length_of(column, known) == nullptr))
    return describe_integers(column, values, known, role);
  const std::string decimals = describe_decimals(column);
  return decimals.empty() ? describe_words(column, known, role) : decimals;
}

Int common_factor(const Column& column) {
  std::vector<Int> sizes = integers_in(column);
  if (sizes.empty()) {
    for (const Seen& seen : column) sizes.push_back(std::ssize(seen.word));
  }
  const std::set distinct(sizes.begin(), sizes.end());
  const Int factor =
      std::reduce(sizes.begin(), sizes.end(), Int{0}, [](Int a, Int b) { return std::gcd(a, b); });
  return factor > 1 && factor <= 4 && distinct.size() >= 3 ? (factor == 3 ? 3 : 2) : 1;
}

std::string describe_cells(const Column& column) {
  std::map<size_t, std::string> grids;
  std::set<char> letters;
  for (const Seen& seen : column) {
    grids[seen.series] += seen.word;
    letters.insert(seen.word.begin(), seen.word.end());
  }
  std::string once;
  for (const char letter : std::set(letters)) {
    const auto has_one = [&](const auto& grid) {
      return std::ranges::count(grid.second, letter) == 1;
    };
    const bool may_be_a_mark = !is_digit(letter) && letters.size() > 1 && letters.size() <= 7;
    if (!may_be_a_mark || !std::ranges::all_of(grids, has_one)) continue;
    once += fmt::format(" one {}", letter);
    letters.erase(letter);
  }
  return alphabet_of(letters) + once;
}

}  // namespace wavefront::guess
