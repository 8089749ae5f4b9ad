// Whether a problem's own solutions, right and wrong, get the verdicts declared for them.
#pragma once

#include "judge/judging/prepared_problem.h"
#include "judge/verify/finding.h"

namespace wavefront {

void verify_submissions(const PreparedProblem& prepared, const FindingSink& tell);

}  // namespace wavefront
