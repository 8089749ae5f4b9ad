// The one way to run a program on a test: with the test's arguments and files, the problem's named
// input and output, and its checkers or interactor.
#pragma once

#include "judge/judging/checkers.h"
#include "judge/judging/interaction.h"
#include "judge/problem/test_file.h"
#include "judge/tools/tool.h"

namespace wavefront {

class TestRunner {
 public:
  // Builds the problem's checkers and interactor.
  // No program that it runs can read the problem's tests, nor the `chosen` ones.
  TestRunner(const Problem& problem, const TestSet& chosen);

  const SharedSecrets& secrets() const { return secrets_; }
  const Checkers& checkers() const { return checkers_; }

  // Changes whenever its checkers or its interactor could judge otherwise.
  std::string fingerprint() const;

  // For a caller that wants more of a run than its result.
  struct Taps {
    std::string kept_output{};  // the file to leave the output in
    std::function<void(Launch&)> before_start{};
    std::function<void(const fs::path& scratch)> after_end{};
    bool wants_evidence = false;  // of an accepted run too
  };

  // What goes wrong on our side becomes JE. So does a test with no answer, which is still run.
  Result judge(const Program& solution, const Test& test, const Limits& limits,
               const Taps& taps) const;
  Result judge(const Program& solution, const Test& test, const Limits& limits) const {
    return judge(solution, test, limits, {});
  }

  // The same with no look at the output: AC means that the program ended well.
  Result run(const Program& solution, const Test& test, const Limits& limits, Taps taps) const;
  // Writes the test's answer file. Throws if the reference fails.
  Usage write_answer(const Program& reference, const Test& test, const Limits& limits) const;
  void write_answer(const Program& reference, const Test& test) const {
    write_answer(reference, test, problem_.tool_limits);
  }
  // Whether the output passes for certain, without a checker being asked.
  bool plainly_matches(const Test& test, std::string_view output, std::string_view answer) const;

  // Judges an output that is in a file already.
  Result check(const Test& test, const std::string& output) const;

 private:
  struct Run;
  using Procedure = std::function<Result(Run&)>;

  Result attempt(const Program& program, const Test& test, const TestFile& input,
                 const Limits& limits, const Taps& taps, const Procedure& procedure) const;
  Result judge_passes(const Program& solution, const Test& test, const Limits& limits,
                      const Taps& taps) const;
  Result judge_one_pass(const Program& solution, const Test& test, const Limits& limits,
                        const Taps& taps) const;
  Result judge_with_answer(const Program& solution, const Test& test, const Limits& limits,
                           const Taps& taps, Wiring wiring) const;
  Clues clues_to(const Result& result, const Run& run) const;
  Result compare_as_it_runs(Run& run) const;
  Result run_into_file(Run& run, const std::string& output) const;
  // Once the interactor has accepted, `conclude` gets the path of its result file.
  Result run_with_interactor(Run& run, Wiring wiring,
                             const std::function<Result(const std::string&)>& conclude) const;
  Result compare_with_answer(const Test& test, ByteSource output) const;
  TestFile input_of(const Test& test) const;

  const Problem& problem_;
  SharedSecrets secrets_;
  Checkers checkers_;
  std::optional<BuiltTool> interactor_;
};

// Whether it was too slow, but ended before it would have been stopped.
inline bool is_near_miss(const Result& result, const Limits& limits, const Test& test) {
  const Duration limit = test.settings->applied_to(limits).time;
  return result.verdict == Verdict::TLE && result.usage.cpu > limit &&
         result.usage.cpu < limit * limits.overrun;
}

}  // namespace wavefront
