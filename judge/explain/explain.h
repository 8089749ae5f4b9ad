// Finds out why a solution failed, mostly by running it again. None of this can change a verdict.
#pragma once

#include "judge/explain/explanation.h"
#include "judge/judging/prepared_problem.h"

namespace wavefront {

// If the test's answer has an empty path, the output is not judged.
Explanation explain(const PreparedProblem& prepared, const Submission& submission, const Test& test,
                    const Result& result);

Explanation explain(const PreparedProblem& prepared, const Submission& submission,
                    const BuildFailure& failure);

}  // namespace wavefront
