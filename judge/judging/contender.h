// A submission that has been built, on its way through a prepared problem's tests.
#pragma once

#include <atomic>

#include "judge/judging/prepared_problem.h"

namespace wavefront {

class Contender {
 public:
  Contender(const PreparedProblem& prepared, const Schedule& schedule, Scorecard& card,
            Program program);

  // Its work comes in steps, which may be taken on any threads. Each test is one, unless one
  // failing test is all that is sought. The step that ends last fills in the card, and returns
  // true.
  size_t steps() const {
    return seeks_failure_ ? 1 : std::max<size_t>(prepared_.tests().size(), 1);
  }
  bool take_step(size_t step);

  bool seeks_failure() const { return seeks_failure_; }

 private:
  void seek_failure();
  // Absent if there is no need to.
  std::optional<Result> try_test(size_t test);
  Result run_test(size_t test);

  void fill_in_card();

  const PreparedProblem& prepared_;
  const Schedule& schedule_;
  Scorecard& card_;
  Program program_;
  bool seeks_failure_;
  Limits limits_;
  SubmissionRun run_;
  std::optional<ResultMemory> memory_;
  std::atomic<size_t> steps_done_ = 0;
};

}  // namespace wavefront
