// Whether a problem's checker rejects what is not an answer.
#pragma once

#include "judge/judging/prepared_problem.h"
#include "judge/verify/finding.h"

namespace wavefront {

Findings verify_checker(const PreparedProblem& prepared);

// Whether it judges the problem's own valid and invalid outputs as they are filed.
Findings verify_output_examples(const PreparedProblem& prepared);

}  // namespace wavefront
