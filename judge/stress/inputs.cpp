#include "judge/stress/inputs.h"

#include "judge/base/parallel.h"
#include "judge/process/supervisor.h"

namespace wavefront {

Words generator_arguments(uint64_t seed, uint64_t size) {
  return {std::to_string(seed), std::to_string(size)};
}

Inputs::Inputs(const PreparedProblem& prepared, std::optional<InputDescription> guess)
    : prepared_(prepared), are_guessed_(guess), description_(std::move(guess)) {
  const Problem& problem = prepared.problem();
  const SharedSecrets& secrets = prepared.runner().secrets();
  if (problem.description) description_ = InputDescription::load(*problem.description);
  parallel_for(2, prepared.schedule().jobs, [&](size_t i) {
    if (i == 0 && problem.generator) generator_ = build_tool(*problem.generator, secrets);
    if (i == 1) validators_.emplace(problem, secrets, 1);
  });
  const Words& skipped = validators_.value().skipped();
  if (!skipped.empty() && !description_) throw Error(skipped.front());
  has_validator_program_ = problem.validators.size() > skipped.size();
}

std::string Inputs::generate(const Words& arguments) const {
  const Words all = prepared_.problem().arguments_for_generator(arguments);
  const std::optional<std::string> quick = forked_ ? forked_->run(all, "") : std::nullopt;
  return quick ? *quick : generate_plainly(all);
}

std::string Inputs::generate_plainly(const Words& arguments) const {
  const Temporary input;
  run_generator(generator_.value(), arguments, File::create(input.path()),
                prepared_.problem().tool_limits);
  return read_file(input.path());
}

void Inputs::fork_generator() {
  const Problem& problem = prepared_.problem();
  if (!problem.generator || !generator_) return;
  const Words arguments = problem.arguments_for_generator(generator_arguments(1, 5));
  Source source = *problem.generator;
  source.reads_its_folder = true;
  forked_ = ForkedProgram::of(source, *generator_, problem.tool_limits, arguments.size(),
                              prepared_.runner().secrets());
  if (forked_ && forked_->run(arguments, "") != generate_plainly(arguments)) forked_ = nullptr;
}

std::optional<std::string> Inputs::objection(const std::string& input) const {
  if (are_guessed_ && description_) {
    if (auto objection = description_->objection(input)) return objection;
  }
  if (validators_.value().empty()) return std::nullopt;
  const Temporary file;
  write_file(file.path(), input);
  return validators_.value().objection(
      {"stress", file.path(), "", prepared_.problem().usual_settings});
}

}  // namespace wavefront
