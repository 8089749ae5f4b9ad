// Values and graphs of the kinds that find bugs.
#pragma once

#include "judge/description/core/syntax.h"
#include "judge/description/random.h"

namespace wavefront::spec {

enum class Spread {
  uniform,
  low,
  high,
  ends,
  equal,
  few,
  mostly_low,
  any_magnitude,
  ascending,
  descending
};

// How one item's values are drawn within one input.
struct Style {
  Spread spread;
  uint64_t seed;  // of the values that `equal` and `few` keep coming back to
};

Style random_style(Random& random);

// The value at that place in a series.
Int random_value(Random& random, Style style, Interval range, size_t place, size_t count);

// The range has room for them.
std::vector<Int> distinct_values(Random& random, Style style, Interval range, size_t count);

enum class TreeShape { random, path, star, binary, caterpillar, deep };

// The parent of each vertex but 0, which is before it.
std::vector<Int> random_parents(Random& random, TreeShape shape, Int vertices);

// From 0. The graph has to be possible.
std::vector<std::pair<Int, Int>> random_edges(Random& random, const Graph& graph, TreeShape shape,
                                              Int vertices, Int count);

}  // namespace wavefront::spec
