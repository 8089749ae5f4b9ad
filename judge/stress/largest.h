// Runs a solution on the largest inputs of a description, and finds out how its time grows.
#pragma once

#include "judge/description/input_description.h"
#include "judge/stress/trials.h"

namespace wavefront {

LargestRuns run_largest(const InputDescription& description, const Trials& trials, uint64_t seed);

spec::Order largest_order(uint64_t seed, spec::Shape shape);

}  // namespace wavefront
