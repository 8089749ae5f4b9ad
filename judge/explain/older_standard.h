// Finds out whether a source that does not compile was written for an older standard.
#pragma once

#include "judge/explain/explanation.h"
#include "judge/judging/prepared_problem.h"

namespace wavefront {

// The newest such standard, at the first error's line.
Explanation older_standard(const PreparedProblem& prepared, const Submission& submission,
                           const std::string& compiler_message);

}  // namespace wavefront
