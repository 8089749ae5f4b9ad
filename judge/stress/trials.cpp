#include "judge/stress/trials.h"

#include "judge/base/parallel.h"
#include "judge/explain/checked_run.h"
#include "judge/problem/test_file.h"
#include "judge/process/supervisor.h"
#include "judge/program/config.h"
#include "judge/tools/tool.h"

namespace wavefront {

Trials::Trials(const PreparedProblem& prepared, const Submission& submission, Program solution,
               Duration reference_time)
    : prepared_(prepared),
      submission_(submission),
      solution_(std::move(solution)),
      reference_time_(reference_time) {
  if (const auto& source = prepared.problem().reference)
    reference_ = build_tool(*source, prepared.runner().secrets());
}

Test Trials::test_of(const std::string& input, const std::string& answer) const {
  return {"stress", input, answer, prepared_.problem().usual_settings};
}

std::optional<std::string> Trials::plain_output(const Program& program,
                                                const std::string& input) const {
  const Temporary file;
  const Temporary output;
  write_file(file.path(), input);
  const Result result =
      prepared_.runner().run(program, test_of(file.path()), prepared_.limits(), {output.path()});
  return result.accepted() ? std::optional(read_file(output.path())) : std::nullopt;
}

void Trials::fork_programs(const Words& examples) {
  const Problem& problem = prepared_.problem();
  if (!problem.reference || !reference_ || problem.interactor || !problem.input_file.empty() ||
      !problem.output_file.empty() || !problem.usual_settings->arguments.empty() ||
      !problem.usual_settings->files.empty() || examples.empty())
    return;
  const auto forked = [&](const Source& source, const Program& program, const Limits& limits) {
    auto server = ForkedProgram::of(source, program, limits, 0, prepared_.runner().secrets());
    const auto differs = [&](const std::string& input) {
      return server->run({}, input) != plain_output(program, input);
    };
    return server && std::ranges::none_of(examples, differs) ? std::move(server) : nullptr;
  };
  Source reference = *problem.reference;
  reference.reads_its_folder = true;
  parallel_for(2, schedule().jobs, [&](size_t i) {
    if (i == 0) forked_solution_ = forked(submission_.source, solution_, prepared_.limits());
    if (i == 1) forked_reference_ = forked(reference, reference_.value(), problem.tool_limits);
  });
}

bool Trials::passes_quickly(const std::string& input) const {
  if (!forked_solution_ && !forked_reference_) return false;
  const auto answer = forked_reference_ ? forked_reference_->run({}, input)
                                        : plain_output(reference_.value(), input);
  if (!answer) return false;
  const auto output =
      forked_solution_ ? forked_solution_->run({}, input) : plain_output(solution_, input);
  if (!output) return false;
  if (prepared_.runner().plainly_matches(test_of(""), *output, *answer)) return true;
  if (prepared_.runner().checkers().empty()) return false;
  const Temporary files[3];
  const std::string* const texts[] = {&input, &*answer, &*output};
  for (size_t i = 0; i < std::size(files); ++i) write_file(files[i].path(), *texts[i]);
  return prepared_.runner()
      .check(test_of(files[0].path(), files[1].path()), files[2].path())
      .accepted();
}

Duration Trials::write_answer(const Test& test) const {
  Limits limits = prepared_.problem().tool_limits;
  limits.time = reference_time_;
  if (reference_) return prepared_.runner().write_answer(*reference_, test, limits).cpu;
  write_file(test.answer, "");
  return {};
}

Trial Trials::judge(const std::string& input, Duration* slow_reference) const {
  if (passes_quickly(input)) return std::nullopt;
  const Temporary file;
  const Temporary answer;
  write_file(file.path(), input);
  const Test test = test_of(file.path(), can_judge_output() ? answer.path() : "");
  const Duration time = can_judge_output() ? write_answer(test) : Duration{};
  if (slow_reference != nullptr) *slow_reference = time;
  return judge(test, "");
}

Result Trials::run(const std::string& input, const Limits& limits) const {
  const Temporary file;
  write_file(file.path(), input);
  return prepared_.runner().run(solution_, test_of(file.path()), limits, {});
}

Trial Trials::judge_again(const Counterexample& found) const {
  const Temporary input;
  const Temporary answer;
  const Temporary output;
  write_file(input.path(), found.input);
  write_file(answer.path(), found.answer.value_or(""));
  Trial again = judge(test_of(input.path(), found.answer ? answer.path() : ""), output.path());
  if (again && fs::exists(output.path())) again->output = start_of(File::open(output.path()));
  return again;
}

Trial Trials::judge(const Test& test, const std::string& kept_output) const {
  const TestRunner& runner = prepared_.runner();
  Result result = test.answer.empty()
                      ? runner.run(solution_, test, prepared_.limits(), {kept_output})
                      : runner.judge(solution_, test, prepared_.limits(), {kept_output});
  if (const auto* error = result.cause<JudgeError>()) throw Error(error->text);
  if (result.accepted() && test.answer.empty() && has_hidden_fault(test, result))
    result = Result::failed(Verdict::RE, HiddenFault{});
  if (result.accepted()) return std::nullopt;
  return Counterexample{read_file(test.input),
                        test.answer.empty() ? std::nullopt : std::optional(read_file(test.answer)),
                        "", std::move(result)};
}

bool Trials::has_hidden_fault(const Test& test, const Result& result) const {
  const fs::path& source = submission_.source.path;
  const Language* const language = fs::is_regular_file(source) ? language_of(source) : nullptr;
  if (language == nullptr || !language->is_c_family()) return false;
  const Incident incident{prepared_, submission_, solution_, test, result};
  const Checks checks = fs::file_size(test.input) > 16 * kib ? Checks::quick : Checks::thorough;
  std::unique_lock lock(building_);
  const auto [entry, is_new] = checked_.try_emplace(checks);
  try {
    if (is_new) entry->second = probed_build(incident, checks);
  } catch (const std::runtime_error&) {
    // Crashes are still found.
  }
  const std::optional<Program>& checked = entry->second;
  lock.unlock();
  return checked && finds_fault(incident, *checked);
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
