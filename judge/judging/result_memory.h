// Results from earlier runs, found by the content of all that they depend on.
#pragma once

#include "judge/judging/data_files.h"
#include "judge/judging/result.h"
#include "judge/judging/schedule.h"
#include "judge/judging/test_runner.h"
#include "judge/program/memo.h"

namespace wavefront {

// Hashes of what decides a verdict, beside the solution and the limits.
struct ContentKeys {
  std::string rules;  // the problem's, and the judge's own
  Words tests;

  ContentKeys(const Problem& problem, const TestRunner& runner, const std::vector<Test>& tests,
              int jobs);
};

// Of one program.
class ResultMemory {
 public:
  ResultMemory(const Problem& problem, const ContentKeys& keys, const Program& program,
               const Limits& limits, const Remembering& how);

  // It has no evidence.
  std::optional<Result> recall(size_t test) const;
  // What is the judge's own fault is not kept.
  void note(size_t test, const Result& result, const DataFiles& read);
  void save() const { memo_.save(); }

 private:
  const Problem& problem_;
  const ContentKeys& keys_;
  const Remembering& how_;
  Memo memo_;
};

}  // namespace wavefront
