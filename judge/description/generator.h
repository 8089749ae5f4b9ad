// Makes inputs from a description.
#pragma once

#include <array>

#include "judge/description/core/syntax.h"

namespace wavefront::spec {

// `mixed` draws a style for each item. The others also take every size as large as it may be.
enum class Shape { mixed, random, high, low, ascending, descending, many_cases };

inline constexpr std::array<std::string_view, 7> shape_names = {
    "mixed", "random", "high", "low", "ascending", "descending", "many-cases"};

struct Order {
  uint64_t seed;
  Int size;  // no count or length is larger, unless it has to be
  Shape shape = Shape::mixed;
  bool has_large_values = true;  // or else only those near zero, which any brute force can take
  Int cases = 1;                 // the most, if the input has cases
};

// An input has no more values or letters than this. A line counts as ten, for its memory.
inline constexpr Int most_values = 50'000'000;

// The same order always gives the same text. Throws Mistake if no input fits, or if it is
// oversized.
std::string generate_input(const Description& description, Order order);

}  // namespace wavefront::spec
