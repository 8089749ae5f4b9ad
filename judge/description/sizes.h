// What a description says of the sizes of its inputs, before any is made.
#pragma once

#include "judge/description/core/syntax.h"

namespace wavefront::spec {

inline constexpr Int cost_of_line = 10;

// The values and letters that the block has, while each variable is within its interval.
Interval cost_of(const Block& block, const std::vector<Interval>& variables);

// A written condition that the size shares with a later one, or null. The count of cases has none.
const Condition* shared_bound_of(const Description& description, size_t size);

// Whether one size can only grow at the cost of another, as under `require n*m <= 1e6`.
bool sizes_compete(const Description& description);

// The size that matters most, such as n; no_variable if there is none.
size_t main_size(const Description& description);

}  // namespace wavefront::spec
