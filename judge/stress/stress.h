// Searches for an input on which a solution fails, and makes it small.
#pragma once

#include "judge/stress/search.h"

namespace wavefront {

// The same seed finds the same counterexample, whatever the number of jobs.
StressReport stress(Inputs& inputs, Trials& trials, const StressPlan& plan);

// For an input that is known to fail.
StressReport shrink(const Inputs& inputs, const Trials& trials, const Counterexample& found);

}  // namespace wavefront
