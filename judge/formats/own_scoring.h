// The keys of our own problem.yaml that give points, and that say what a wrong solution gets.
#pragma once

#include "judge/base/settings.h"
#include "judge/problem/problem.h"

namespace wavefront {

// `points` or `groups`, if the file has either. All tests have to be known.
void read_scoring(Problem& problem, const Setting& file);

// One entry under `wrong`.
Expectation expectation_of_wrong(const Setting& entry, const TestSet& tests);

// A number, or a list of the least and the most.
std::pair<double, double> score_range(const Setting& setting);

}  // namespace wavefront
