// One submission's way through the tests, on several threads. It runs only the tests that can still
// change the result, and the result does not depend on the order in which they end.
#pragma once

#include <mutex>

#include "judge/judging/scorecard.h"
#include "judge/problem/test.h"

namespace wavefront {

struct TestPlan {
  Group root;
  bool is_scored = false;
  Grader grader{};
  // For each test, the first that has the same files and settings. Packages link one test into
  // several groups, and it is run once.
  std::vector<size_t> first_alike{};

  TestPlan(const TestSet& set, const std::vector<Test>& tests, bool stops_at_first_failure);
};

class SubmissionRun {
 public:
  struct Wishes {
    bool runs_every_test = false;
    bool keeps_all_evidence = false;
    bool keeps_whole_feedback = false;
  };

  SubmissionRun(const TestPlan& plan, Wishes wishes);

  // Whether the caller is to run this test, and add its result.
  bool claim(size_t test);
  void add(size_t test, Result result);

  // The caller will not run all that a score would need. Its verdict is then the first failure's.
  void leave_out_some() { has_left_out_some_ = true; }
  bool has_left_out_some() const { return has_left_out_some_; }

  // A test that seemed needless may turn out to be needed, once earlier ones have ended.
  bool is_complete();

  TestResults results(const std::vector<Test>& tests);

 private:
  void regrade();

  const TestPlan& plan_;
  Wishes wishes_;
  bool may_skip_;
  std::mutex mutex_;
  std::vector<bool> is_claimed_;  // these two by the first test that is alike
  std::vector<std::optional<Result>> results_;
  std::set<size_t> detailed_;
  Grade grade_;
  bool is_stale_ = true;
  bool has_left_out_some_ = false;
};

}  // namespace wavefront
