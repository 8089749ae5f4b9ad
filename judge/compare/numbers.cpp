#include "judge/compare/numbers.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>
#include <string>

#include "judge/base/text.h"

namespace wavefront {
namespace {

bool skip_one_of(std::string_view& text, char first, char second) {
  const bool found = text.starts_with(first) || text.starts_with(second);
  text.remove_prefix(found ? 1 : 0);
  return found;
}

size_t skip_digits(std::string_view& text) {
  const size_t count = std::ranges::find_if_not(text, is_digit) - text.begin();
  text.remove_prefix(count);
  return count;
}

// NaN if it does not fit.
double quick_value(std::string_view word) {
  double value = NAN;
  std::from_chars(word.data() + word.starts_with('+'), word.data() + word.size(), value);
  return value;
}

long double precise_value(std::string_view word) {
  return std::strtold(std::string(word).c_str(), nullptr);
}

template <class Real>
Real allowed_error(Real answer, const Comparison& rules) {
  return std::max<Real>(rules.absolute_tolerance.value_or(0),
                        rules.relative_tolerance.value_or(0) * std::abs(answer));
}

}  // namespace

bool is_decimal_number(std::string_view word) {
  skip_one_of(word, '+', '-');
  size_t digits = skip_digits(word);
  if (skip_one_of(word, '.', '.')) digits += skip_digits(word);
  if (digits == 0) return false;
  if (skip_one_of(word, 'e', 'E')) {
    skip_one_of(word, '+', '-');
    if (skip_digits(word) == 0) return false;
  }
  return word.empty();
}

bool numbers_match(std::string_view output, std::string_view answer, const Comparison& rules) {
  if (!is_decimal_number(output) || !is_decimal_number(answer)) return false;
  constexpr double double_rounding = std::numeric_limits<double>::epsilon();
  const double rough = quick_value(answer);
  const double rough_error = std::abs(quick_value(output) - rough);
  if (rough_error + 2 * double_rounding * std::abs(rough) < allowed_error(rough, rules))
    return true;

  // Near the boundary, or beyond a double. Decimal fractions are rounded when they are read, so
  // an error of exactly the tolerance can come out slightly above it: allow for that rounding.
  const long double given = precise_value(output);
  const long double expected = precise_value(answer);
  if (!std::isfinite(given) || !std::isfinite(expected)) return false;
  const long double allowed = allowed_error(expected, rules);
  const long double rounding = 2 * std::numeric_limits<long double>::epsilon() * std::abs(expected);
  // Where rounding exceeds the tolerance, only digits can show that two long integers differ.
  const auto is_integer = [](std::string_view word) {
    return word.find_first_of(".eE") == word.npos;
  };
  if (rounding >= 1 && allowed < 1 && is_integer(output) && is_integer(answer)) {
    const auto digits = [](std::string_view word) {
      return word.substr(word.find_first_not_of("+-0"));
    };
    return given == expected && digits(output) == digits(answer);
  }
  return std::abs(given - expected) <=
         allowed * (1 + double_rounding) + std::min(rounding, allowed / 2);
}

}  // namespace wavefront
