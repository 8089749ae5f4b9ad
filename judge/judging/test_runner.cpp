#include "judge/judging/test_runner.h"

#include <algorithm>

#include "judge/base/places.h"
#include "judge/compare/compare.h"
#include "judge/judging/interaction.h"
#include "judge/process/host_limits.h"
#include "judge/tools/checker_call.h"

namespace wavefront {

// One program, ready to start on one test.
struct TestRunner::Run {
  const Test& test;
  const TestFile& input;
  Workspace& workspace;
  Launch launch;
  Outcome outcome{};
};

namespace {

Result result_of(const Termination& termination) {
  if (termination.succeeded()) return {};
  const Ending ending = termination.ending;
  Verdict verdict = Verdict::RE;
  if (ending == Ending::over_time || ending == Ending::idle) verdict = Verdict::TLE;
  if (ending == Ending::over_memory) verdict = Verdict::MLE;
  if (ending == Ending::over_output || ending == Ending::over_scratch) verdict = Verdict::OLE;
  return Result::failed(verdict, termination);
}

// Errors on our side become JE.
Result guarded(const Test& test, const std::function<Result()>& judge) {
  Result result;
  try {
    result = judge();
  } catch (const std::runtime_error& error) {
    result = Result::failed(Verdict::JE, JudgeError{error.what()});
  }
  result.test = test.name;
  return result;
}

// Unless a comparison has already chosen the lines that matter.
void show_output(const std::string& output, Result& result) {
  if (!result.evidence) result.evidence = std::make_shared<Evidence>();
  if (result.evidence->output.empty()) result.evidence->output = start_of(File::open(output));
}

std::string any_file_in(const fs::path& scratch) {
  for (const FolderEntry& entry : list_folder(scratch)) {
    if (is_plain_file(scratch / entry.name)) return entry.name;
  }
  return "";
}

bool has_opened(const std::string& name, const Journal& journal) {
  return std::ranges::any_of(journal.events(), [&](const Event& event) {
    return event.existed && event.subject.ends_with('/' + name);
  });
}

std::string input_file_sought(const Journal& journal, const fs::path& scratch) {
  for (const Event& event : journal.events()) {
    const fs::path file = event.subject;
    if (event.kind == Event::Kind::read && !event.existed && file.parent_path() == scratch &&
        is_among(lowercase(file.extension().native()), Words{".in", ".inp", ".txt"}))
      return file.filename();
  }
  return "";
}

// Generated answers lie in the cache, and cleaned copies in the temporary folder.
SharedSecrets secrets_of(const TestSet& own, const TestSet& chosen) {
  const std::string cache = cache_folder();
  std::vector<std::string_view> paths = {cache, temporary_root()};
  for (const auto& listed : std::set{own.private_paths, chosen.private_paths}) {
    if (listed) paths.insert(paths.end(), listed->begin(), listed->end());
  }
  return std::make_shared<Secrets>(paths);
}

}  // namespace

TestRunner::TestRunner(const Problem& problem, const TestSet& chosen)
    : problem_(problem), secrets_(secrets_of(problem.tests, chosen)), checkers_(problem, secrets_) {
  if (problem.interactor) interactor_.emplace(*problem.interactor, secrets_);
}

Result TestRunner::judge(const Program& solution, const Test& test, const Limits& limits,
                         const Taps& taps) const {
  Result result = judge_passes(solution, test, limits, taps);
  if (result.verdict != Verdict::JE || interactor_ || fs::exists(test.answer)) return result;
  Taps showing = taps;
  showing.wants_evidence = true;
  const Result ran = run(solution, test, limits, showing);
  result.evidence = ran.evidence;
  result.usage = ran.usage;
  if (const auto* const end = ran.cause<Termination>()) result.failure->clues.bad_end = *end;
  return result;
}

// Each pass has the whole of the limits, and a scratch folder with nothing from the last.
Result TestRunner::judge_passes(const Program& solution, const Test& test, const Limits& limits,
                                const Taps& taps) const {
  Result result = judge_one_pass(solution, test, limits, taps);
  int pass = 1;
  for (; result.accepted() && result.next_pass; ++pass) {
    if (pass == problem_.passes) {
      return guarded(test, [&]() -> Result {
        fail("the validator asks for pass {}, but the problem allows {}", pass + 1, pass);
      });
    }
    const Result earlier = std::move(result);
    SharedSettings settings = test.settings;
    unshared(settings).earlier_feedback = earlier.next_pass->path();
    result = judge_one_pass(
        solution, {test.name, settings->earlier_feedback / next_pass_name, test.answer, settings},
        limits, taps);
    result.usage = most_of(result.usage, earlier.usage);
  }
  result.next_pass = nullptr;
  if (problem_.passes > 1) result.pass = pass;
  return result;
}

// A direct run that has failed is repeated for its transcript, and for the limits that only a relay
// sees. A wrong answer stands even if a program that draws random numbers then passes.
Result TestRunner::judge_one_pass(const Program& solution, const Test& test, const Limits& limits,
                                  const Taps& taps) const {
  try {
    return judge_with_answer(solution, test, limits, taps,
                             taps.wants_evidence ? Wiring::relayed : Wiring::relayed_unless_chatty);
  } catch (const TooChatty&) {
    Result direct = judge_with_answer(solution, test, limits, taps, Wiring::direct);
    const auto* const end = direct.cause<Termination>();
    if (direct.accepted() || (end != nullptr && end->ending == Ending::over_time)) return direct;
    Result relayed = judge_with_answer(solution, test, limits, taps, Wiring::relayed);
    return (end != nullptr && end->ending == Ending::idle) || relayed.verdict == direct.verdict
               ? relayed
               : direct;
  }
}

Result TestRunner::judge_with_answer(const Program& solution, const Test& test,
                                     const Limits& limits, const Taps& taps, Wiring wiring) const {
  const std::string& kept_output = taps.kept_output;
  const Procedure procedure = [&](Run& run) {
    const auto check_file = [&](const std::string& output) {
      return checkers_.empty() ? compare_with_answer(test, bytes_from(File::open(output)))
                               : checkers_.judge(test, run.input, output);
    };
    if (interactor_) {
      return checkers_.empty() ? run_with_interactor(run, wiring, nullptr)
                               : run_with_interactor(run, wiring, check_file);
    }
    if (checkers_.empty() && problem_.output_file.empty() && kept_output.empty() &&
        !taps.wants_evidence) {
      return compare_as_it_runs(run);
    }
    File::open(existing_answer(test));  // A broken test is JE, whatever the solution does.
    const Temporary temporary;
    const std::string& output = kept_output.empty() ? temporary.path() : kept_output;
    Result result = run_into_file(run, output);
    if (result.accepted()) result = check_file(output);
    if (taps.wants_evidence) show_output(output, result);
    return result;
  };
  return guarded(test, [&] {
    if (problem_.is_verbatim(test))
      return attempt(solution, test, input_of(test), limits, taps, procedure);
    // Scanning a large input takes as long as a fast solution does. A file that starts clean nearly
    // always is, so the rest is scanned only before a failure is blamed on the solution.
    const TestFile likely(test.input, 256 * kib);
    Result result = attempt(solution, test, likely, limits, taps, procedure);
    if (result.accepted() || likely.is_copy()) return result;
    const TestFile certain(test.input);
    return certain.is_copy() ? attempt(solution, test, certain, limits, taps, procedure) : result;
  });
}

Result TestRunner::run(const Program& solution, const Test& test, const Limits& limits,
                       Taps taps) const {
  const Temporary unwanted;
  if (taps.kept_output.empty()) taps.kept_output = unwanted.path();
  return guarded(test, [&] {
    return attempt(solution, test, input_of(test), limits, taps, [&](Run& run) {
      Result result = run_into_file(run, taps.kept_output);
      if (taps.wants_evidence) show_output(taps.kept_output, result);
      return result;
    });
  });
}

Usage TestRunner::write_answer(const Program& reference, const Test& test,
                               const Limits& limits) const {
  const Result written = attempt(reference, test, input_of(test), limits, {}, [&](Run& run) {
    const auto keep_result = [&](const std::string& path) {
      if (is_plain_file(path)) write_file(test.answer, read_file(path));
      return Result{};
    };
    if (interactor_) write_file(test.answer, "");
    Result result = interactor_ ? run_with_interactor(run, Wiring::relayed, keep_result)
                                : run_into_file(run, test.answer);
    if (result.cause<Rejection>() != nullptr)
      fail("the interactor rejects {}: {}", reference.name, gist_of(result.feedback));
    if (!run.outcome.succeeded()) fail_tool(reference, run.outcome);
    if (!result.accepted()) fail("{} did not write {}", reference.name, problem_.output_file);
    return result;
  });
  return written.usage;
}

bool TestRunner::plainly_matches(const Test& test, std::string_view output,
                                 std::string_view answer) const {
  return output == answer ||
         (checkers_.empty() && texts_match(output, answer, problem_.comparison_for(test)));
}

Result TestRunner::check(const Test& test, const std::string& output) const {
  return guarded(test, [&] {
    return checkers_.empty() ? compare_with_answer(test, bytes_from(File::open(output)))
                             : checkers_.ask(test, input_of(test), output);
  });
}

std::string TestRunner::fingerprint() const {
  std::string all = interactor_ ? interactor_->fingerprint : "";
  for (const BuiltTool& checker : checkers_.tools()) all += ' ' + checker.fingerprint;
  return all;
}

TestFile TestRunner::input_of(const Test& test) const {
  return TestFile(test.input, problem_.is_verbatim(test) ? 0 : UINT64_MAX);
}

Result TestRunner::attempt(const Program& program, const Test& test, const TestFile& input,
                           const Limits& limits, const Taps& taps,
                           const Procedure& procedure) const {
  Workspace workspace = program.workspace();
  Run run{test, input, workspace,
          program.launch(test.settings->arguments, test.settings->applied_to(limits))};
  if (!problem_.output_file.empty()) remove_tree(workspace.folder() + '/' + problem_.output_file);
  if (problem_.input_file.empty()) {
    run.launch.input = input.file().fd.get();
  } else {
    workspace.place(input.file().path, problem_.input_file);
  }
  place_test_files(test, workspace);
  if (taps.before_start) taps.before_start(run.launch);
  Result result = procedure(run);
  if (taps.after_end) taps.after_end(workspace.folder());
  result.usage = run.outcome.usage;
  if (result.accepted() && !taps.wants_evidence) {
    result.evidence = nullptr;
    return result;
  }
  if (!result.evidence) result.evidence = std::make_shared<Evidence>();
  const bool has_crashed = !result.accepted();  // A thread may have, with an exit status of 0.
  result.evidence->input = start_of(input.file());
  if (has_crashed) result.evidence->crash = crash_report_in(run.outcome.errors);
  result.evidence->errors = abridged_errors(run.outcome.errors, result.evidence->crash);
  if (result.accepted()) return result;

  if (result.verdict == Verdict::RE) require_fair_limits(run.outcome);
  if (result.verdict == Verdict::RE && fs::exists(workspace.folder() + '/' + out_of_memory_mark)) {
    result.verdict = Verdict::MLE;
    result.failure->cause = OutOfMemoryError{};
  }
  // The shell exits like this, and signs its complaint, when it cannot find the command.
  if (program.through_shell && run.outcome.exited_with(127) &&
      contains(run.outcome.errors, program.command[0] + ": ")) {
    fail_tool(program, run.outcome);
  }
  if (!fs::is_empty(workspace.folder())) workspace.require_free_space();
  result.failure->clues = clues_to(result, run);
  return result;
}

Clues TestRunner::clues_to(const Result& result, const Run& run) const {
  Clues clues = result.failure->clues;
  const auto* const mismatch = result.cause<Mismatch>();
  if (mismatch != nullptr && mismatch->output_is_empty && problem_.output_file.empty() &&
      problem_.input_file.empty()) {
    clues.stray_file = any_file_in(run.workspace.folder());
  }
  const Journal& journal = run.outcome.journal;
  if (!problem_.input_file.empty() && journal.is_complete &&
      !has_opened(problem_.input_file, journal)) {
    clues.unopened_input = problem_.input_file;
  }
  clues.denial = run.outcome.denial();
  if (problem_.input_file.empty() && !clues.denial)
    clues.missing_input = input_file_sought(journal, run.workspace.folder());
  // Runtimes try a local socket as they start, so it explains nothing but a crash.
  if (clues.denial && clues.denial->kind == Denial::Kind::local_socket &&
      result.verdict != Verdict::RE)
    clues.denial.reset();
  return clues;
}

// The usual case: the output is never stored.
Result TestRunner::compare_as_it_runs(Run& run) const {
  Process process(run.workspace, run.launch);
  const Result compared =
      compare_with_answer(run.test, [&](std::span<char> buffer) { return process.read(buffer); });
  run.outcome = process.finish();
  return run.outcome.succeeded() ? compared : result_of(run.outcome);
}

Result TestRunner::run_into_file(Run& run, const std::string& output) const {
  const File file = File::create(output);
  if (problem_.output_file.empty()) {
    run.outcome = run_into(file, run.workspace, run.launch);
    return result_of(run.outcome);
  }
  run.outcome = Process(run.workspace, run.launch).finish();
  const std::string written = run.workspace.folder() + '/' + problem_.output_file;
  run.workspace.require_free_space();
  if (!is_plain_file(written)) {
    if (!run.outcome.succeeded()) return result_of(run.outcome);
    return Result::failed(Verdict::WA, MissingOutputFile{problem_.output_file});
  }
  // A program that ignores SIGXFSZ lives on, with a file one byte over the limit.
  if (fs::file_size(written) > run.launch.limits.output) run.outcome.ending = Ending::over_output;
  fs::permissions(written, fs::perms::owner_read | fs::perms::owner_write);
  if (rename(written.c_str(), output.c_str()) != 0) fail_errno("cannot write {}", output);
  return result_of(run.outcome);
}

Result TestRunner::run_with_interactor(
    Run& run, Wiring wiring, const std::function<Result(const std::string&)>& conclude) const {
  std::optional<TestFile> answer;
  if (run.test.settings->interactor_needs_answer || fs::exists(run.test.answer)) {
    answer.emplace(existing_answer(run.test));
  }
  CheckerCall call(*interactor_, run.test, run.input.file().path, answer ? answer->file().path : "",
                   "");
  const Interaction played =
      interact({run.workspace, run.launch}, {call.workspace(), call.launch(problem_.tool_limits)},
               wiring, [&](const Outcome& outcome) { return !call.accepts(outcome); });
  run.outcome = played.solution;

  // Once the solution has failed, whatever the interactor makes of the silence is beside the point.
  const bool failed = !played.solution.succeeded() && played.solution.ending != Ending::dismissed;
  Result result;
  if (played.interactor.ending != Ending::dismissed &&
      (!failed || !played.interactor_saw_end || !played.interactor.ended_by_itself())) {
    result = result_of(call.reply({played.interactor}), *interactor_);
  }
  if (failed && (result.accepted() || (result.credit && result.credit->value > 0))) {
    result = result_of(played.solution);
    result.failure->clues.both_sides_waited = played.both_waited;
  }
  if (result.accepted() && conclude) result = conclude(call.result_file());
  if (!result.evidence) result.evidence = std::make_shared<Evidence>();
  result.evidence->exchange = played.last_lines;
  return result;
}

Result TestRunner::compare_with_answer(const Test& test, ByteSource output) const {
  const File answer = File::open(existing_answer(test));
  const auto difference =
      compare(std::move(output), clean_bytes(answer, problem_.is_verbatim(test)),
              problem_.comparison_for(test));
  if (!difference) return {};
  Result result = Result::failed(Verdict::WA, difference->mismatch);
  result.evidence->answer = difference->answer;
  result.evidence->output = difference->output;
  return result;
}

}  // namespace wavefront
