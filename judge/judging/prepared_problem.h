// A problem with all in place for judging: its tools built, its tests made, its time limit known.
#pragma once

#include "judge/judging/generated_tests.h"
#include "judge/judging/result_memory.h"
#include "judge/judging/schedule.h"
#include "judge/judging/submission_run.h"
#include "judge/tools/grader.h"

namespace wavefront {

class PreparedProblem {
 public:
  // Only the `chosen` tests will be judged. The problem has to outlive this.
  PreparedProblem(const Problem& problem, const TestSet& chosen, Schedule schedule);

  const Problem& problem() const { return problem_; }
  const Schedule& schedule() const { return schedule_; }
  const TestRunner& runner() const { return runner_; }
  const Limits& limits() const { return limits_; }
  const std::vector<Test>& tests() const { return ready_.tests; }

  const TestPlan& plan() const { return plan_; }

  std::variant<Program, BuildFailure> build(const Submission& submission) const;

  // It takes a look at every test the first time.
  const ContentKeys& content_keys() const;

  struct Manner {
    const Schedule* schedule = nullptr;                       // in place of its own
    std::function<Limits(const Submission&)> limits_for{};    // in place of the problem's
    std::function<void(size_t, const Scorecard&)> on_card{};  // as each is done, from any thread
  };

  // One scorecard for each submission.
  std::vector<Scorecard> judge(const std::vector<Submission>& submissions,
                               const Manner& manner) const;
  std::vector<Scorecard> judge(const std::vector<Submission>& submissions) const {
    return judge(submissions, {});
  }

 private:
  const Problem& problem_;
  Schedule schedule_;
  TestRunner runner_;
  Limits limits_;
  ReadyTests ready_;
  std::optional<CustomGrader> grader_;
  TestPlan plan_;
  mutable std::once_flag keys_made_;
  mutable std::unique_ptr<ContentKeys> keys_;
};

}  // namespace wavefront
