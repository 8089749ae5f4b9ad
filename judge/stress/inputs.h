// Where a stress test's inputs come from, and what says whether one is valid.
#pragma once

#include "judge/judging/prepared_problem.h"
#include "judge/stress/forked_program.h"
#include "judge/tools/validators.h"

namespace wavefront {

class Inputs {
 public:
  // Builds the generator and the validators. `guess` serves where the problem has no description.
  Inputs(const PreparedProblem& prepared, std::optional<InputDescription> guess);

  // Null if there is none, or if a program generates.
  const InputDescription* generating_description() const {
    return generator_ ? nullptr : description();
  }
  const InputDescription* description() const { return description_ ? &*description_ : nullptr; }
  bool are_guessed() const { return are_guessed_; }
  bool has_validator_program() const { return has_validator_program_; }
  const std::string& generator_name() const { return generator_.value().name; }

  // By the generator program, from SEED [SIZE [SHAPE]].
  std::string generate(const Words& arguments) const;

  // From then on the generator is forked, if it prints the same that way.
  void fork_generator();

  std::optional<std::string> objection(const std::string& input) const;

 private:
  std::string generate_plainly(const Words& arguments) const;

  const PreparedProblem& prepared_;
  bool are_guessed_;
  std::optional<InputDescription> description_;
  std::optional<Program> generator_;
  std::unique_ptr<ForkedProgram> forked_;
  std::optional<Validators> validators_;
  bool has_validator_program_;
};

Words generator_arguments(uint64_t seed, uint64_t size);

}  // namespace wavefront
