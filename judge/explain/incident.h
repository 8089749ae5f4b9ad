// One failure of one solution, and the means to run it again.
#pragma once

#include "judge/explain/own_code.h"
#include "judge/judging/prepared_problem.h"

namespace wavefront {

struct Incident {
  const PreparedProblem& prepared;
  const Submission& submission;
  const Program& program;
  const Test& test;  // its answer's path is empty if the output is not to be judged
  const Result& result;
  OwnCode own{submission};

  const Limits& limits() const { return prepared.limits(); }
  const SharedSecrets& secrets() const { return prepared.runner().secrets(); }

  Result rerun(const Program& build, const Limits& with, const TestRunner::Taps& taps) const {
    return test.answer.empty() && !prepared.problem().interactor
               ? prepared.runner().run(build, test, with, taps)
               : prepared.runner().judge(build, test, with, taps);
  }
};

}  // namespace wavefront
