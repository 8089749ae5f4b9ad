// Tells when a wrong output is the answer but for one thing.
#pragma once

#include "judge/compare/comparison.h"
#include "judge/explain/explanation.h"

namespace wavefront {

// Whether both are integers, and the given one is the low 32 bits of one that has more.
bool is_cut_to_32_bits(const std::string& given, const std::string& expected);

// The two differ under those rules.
std::optional<OnlyDifference> only_difference(std::string_view output, std::string_view answer,
                                              const Comparison& rules);

}  // namespace wavefront
