#include "judge/stress/trials.h"

#include <mutex>

#include "judge/base/parallel.h"

namespace wavefront {

Words generator_arguments(uint64_t seed, uint64_t size) {
  return {std::to_string(seed), std::to_string(size)};
}

Trials::Trials(const PreparedProblem& prepared, Program solution)
    : prepared_(prepared), solution_(std::move(solution)) {
  const Problem& problem = prepared.problem();
  const SharedSecrets& secrets = prepared.runner().secrets();
  const std::function<void()> builds[] = {
      [&] { generator_ = build_tool(problem.generator.value(), secrets); },
      [&] {
        if (problem.reference) reference_ = build_tool(*problem.reference, secrets);
      },
      [&] { validators_.emplace(problem, secrets, 1); }};
  parallel_for(std::size(builds), schedule().jobs, [&](size_t i) { builds[i](); });
  if (!validators_->skipped().empty()) throw Error(validators_->skipped().front());
}

Test Trials::test_of(const std::string& input, const std::string& answer) const {
  return {"stress", input, answer, prepared_.problem().usual_settings};
}

void Trials::generate(const Words& arguments, const std::string& input) const {
  run_generator(generator_, arguments, File::create(input), prepared_.problem().tool_limits);
}

std::optional<std::string> Trials::objection(const std::string& input) const {
  return validators_->objection(test_of(input));
}

Trial Trials::judge(const std::string& input) const {
  const Temporary answer;
  const Test test = test_of(input, answer.path());
  if (reference_) {
    prepared_.runner().write_answer(*reference_, test);
  } else {
    write_file(test.answer, "");
  }
  return judge(test, "");
}

Trial Trials::judge_again(const Counterexample& found) const {
  const Temporary input;
  const Temporary answer;
  const Temporary output;
  write_file(input.path(), found.input);
  write_file(answer.path(), found.answer);
  Trial again = judge(test_of(input.path(), answer.path()), output.path());
  if (again && fs::exists(output.path())) again->output = start_of(File::open(output.path()));
  return again;
}

Trial Trials::judge(const Test& test, const std::string& kept_output) const {
  Result result = prepared_.runner().judge(solution_, test, prepared_.limits(), {kept_output});
  if (const auto* error = result.cause<JudgeError>()) throw Error(error->text);
  if (result.accepted()) return std::nullopt;
  return Counterexample{read_file(test.input), read_file(test.answer), "", std::move(result)};
}

Trials::Stop Trials::first_failure(size_t count, Duration time,
                                   const std::function<Trial(size_t)>& trial) const {
  const Clock::time_point start = Clock::now();
  std::mutex mutex;
  std::map<size_t, Counterexample> failures;
  const size_t end = parallel_while(count, schedule().jobs, [&](size_t i) {
    if (i > 0 && since(start) > time) return false;
    Trial failure = trial(i);
    const std::lock_guard lock(mutex);
    if (failure) failures.emplace(i, std::move(*failure));
    return !failure;
  });
  if (failures.empty()) return {end, std::nullopt};
  return {failures.begin()->first, std::move(failures.begin()->second)};
}

}  // namespace wavefront
