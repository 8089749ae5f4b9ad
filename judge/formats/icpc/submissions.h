// Reads the submissions/ folder of an ICPC package, and what is expected of each submission.
#pragma once

#include "judge/problem/problem.h"

namespace wavefront {

std::vector<Submission> read_package_submissions(const fs::path& folder, bool legacy,
                                                 const TestSet& tests);

}  // namespace wavefront
