// Tries a solution on inputs that have no answer yet.
#pragma once

#include <map>

#include "judge/explain/probed_run.h"
#include "judge/stress/counterexample.h"
#include "judge/stress/forked_program.h"

namespace wavefront {

// A failure, or nothing if the solution passed.
using Trial = std::optional<Counterexample>;

class Trials {
 public:
  // Builds the reference, which gets that much time.
  Trials(const PreparedProblem& prepared, const Submission& submission, Program solution,
         Duration reference_time);

  const PreparedProblem& prepared() const { return prepared_; }
  const Schedule& schedule() const { return prepared_.schedule(); }

  // If not, only a crash, a limit or undefined behaviour is a failure.
  bool can_judge_output() const { return reference_ || prepared_.problem().interactor; }

  // From then on a program is forked, if it prints the same that way on the examples. Every failure
  // is still that of an ordinary run.
  void fork_programs(const Words& examples);

  // Throws if the reference or a checker fails. `slow_reference` gets the CPU time of a reference
  // that had to be run in the ordinary way.
  Trial judge(const std::string& input, Duration* slow_reference = nullptr) const;

  // An ordinary run whose output is not judged.
  Result run(const std::string& input, const Limits& limits) const;

  // With the output kept.
  Trial judge_again(const Counterexample& found) const;

  struct Stop {
    size_t index;  // of the failure, or else the number of trials made
    Trial failure;
  };

  // Makes trials 0, 1, ... on all jobs, until the lowest that fails or the end of the time.
  Stop first_failure(size_t count, Duration time, const std::function<Trial(size_t)>& trial) const;

 private:
  Test test_of(const std::string& input, const std::string& answer = "") const;
  std::optional<std::string> plain_output(const Program& program, const std::string& input) const;
  bool passes_quickly(const std::string& input) const;
  Duration write_answer(const Test& test) const;
  Trial judge(const Test& test, const std::string& kept_output) const;
  bool has_hidden_fault(const Test& test, const Result& result) const;

  const PreparedProblem& prepared_;
  const Submission& submission_;
  Program solution_;
  std::optional<Program> reference_;
  Duration reference_time_;
  std::unique_ptr<ForkedProgram> forked_solution_;
  std::unique_ptr<ForkedProgram> forked_reference_;
  mutable std::mutex building_;
  mutable std::map<Checks, std::optional<Program>> checked_;  // absent where it cannot be built
};

}  // namespace wavefront
