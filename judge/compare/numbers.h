// Numbers compared with a tolerance.
#pragma once

#include <string_view>

#include "judge/compare/comparison.h"

namespace wavefront {

// Decimal, with an optional sign, point and exponent. "nan", "inf" and "0x10" are words.
bool is_decimal_number(std::string_view word);

// Whether both words are numbers, and their difference is at most a tolerance.
bool numbers_match(std::string_view output, std::string_view answer, const Comparison& rules);

}  // namespace wavefront
