// Tells when a wrong output is the answer but for one thing.
#pragma once

#include "judge/compare/comparison.h"
#include "judge/explain/explanation.h"

namespace wavefront {

// The two differ under those rules.
std::optional<OnlyDifference> only_difference(std::string_view output, std::string_view answer,
                                              const Comparison& rules);

}  // namespace wavefront
