#include <fmt/format.h>

#include "judge/authoring/saving.h"
#include "judge/cli/commands.h"
#include "judge/cli/debugger.h"
#include "judge/cli/interruptible.h"
#include "judge/cli/offers.h"
#include "judge/cli/test_choice.h"
#include "judge/cli/typed_input.h"
#include "judge/explain/explain.h"
#include "judge/explain/own_code.h"
#include "judge/problem/test_file.h"
#include "judge/report/explanation_report.h"
#include "judge/report/live_text.h"
#include "judge/report/wording.h"

namespace wavefront {
namespace {

// Without the tools that this run has no use for, which may not even be written yet.
Problem problem_to_try(Problem problem, const DeclaredTest& test, bool reads_standard_input) {
  if (reads_standard_input && problem.interactor) {
    problem.interactor.reset();
    problem.time_rule.reset();
  }
  if (test.files() == nullptr || !test.files()->answer.empty()) return problem;
  if (!problem.time_rule) problem.checkers.clear();
  return problem;
}

Result run_live(const PreparedProblem& prepared, const Program& program, const Test& test,
                const std::string& output, bool is_typed) {
  const Problem& problem = prepared.problem();
  if (problem.interactor || (problem.passes > 1 && !test.answer.empty()))
    return prepared.runner().judge(program, test, prepared.limits(), {.wants_evidence = true});
  LiveText printed(STDOUT_FILENO);
  LiveText errors(STDERR_FILENO);
  std::optional<TypedInput> typed;
  const auto connect = [&](Launch& launch) {
    launch.on_output = [&](std::string_view piece) { printed.add(piece); };
    launch.on_errors = [&](std::string_view piece) { errors.add(piece); };
    launch.waits_for_a_person = is_typed;
    if (is_typed) launch.input = typed.emplace(test.input).for_program();
  };
  std::string written;
  const auto look_for_files = [&](const fs::path& scratch) {
    for (const FolderEntry& entry : list_folder(scratch)) {
      if (problem.output_file.empty() && entry.name != problem.input_file &&
          !fs::is_symlink(scratch / entry.name))
        written = entry.name;
    }
  };
  Result result =
      prepared.runner().run(program, test, prepared.limits(), {output, connect, look_for_files});
  if (!problem.output_file.empty() && fs::exists(output)) printed.add(read_file(output));
  printed.finish(false);
  errors.finish(true);
  if (!written.empty() && fs::is_empty(output))
    tell_user(fmt::format("note: it wrote {} {}", written, named_files_hint));
  if (result.accepted() && !test.answer.empty()) {
    const Usage usage = result.usage;
    result = prepared.runner().check(test, output);
    result.usage = usage;
  } else if (result.evidence) {
    result.evidence->errors.clear();  // They have been shown.
    result.evidence->input.clear();
  }
  return result;
}

std::string outcome_of(const Terminal& terminal, const Result& result, const Test& test,
                       bool is_judged) {
  const std::string usage = terminal.paint(Style::faint, usage_report(result.usage)) + '\n';
  if (!result.accepted()) return failure_report(terminal, result, test.name) + usage;
  return is_judged ? failure_report(terminal, result, test.name) : usage;
}

void save_tried(const Request& request, const Test& test, const Result& result,
                const std::string& output) {
  const bool has_ended_well = result.accepted() && !fs::is_empty(output);
  const fs::path saved = save_test(
      {TestFile(test.input).file().read(),
       has_ended_well ? std::optional(read_file(output)) : std::nullopt},
      place_for_new_test("try", "", request.problem, request.only_submission().source.path));
  tell_user(has_ended_well
                ? fmt::format("saved as {0}.in and {0}.ans; the answer is this output, so check it",
                              display_path(saved))
                : fmt::format("saved as {0}.in; the run gave no answer, so write {0}.ans yourself",
                              display_path(saved)));
}

}  // namespace

ExitStatus try_command(const TryOptions& options) {
  const Request request = first_request(options);
  const bool reads_standard_input = options.input.empty() || options.input == "-";
  const bool is_typed =
      reads_standard_input && isatty(STDIN_FILENO) != 0 && request.problem.input_file.empty();
  if (options.save && request.problem.interactor)
    fail("--save cannot make a test of an interaction");
  if (options.gdb && (options.save || (request.problem.interactor && !reads_standard_input)))
    fail("--gdb goes with neither --save nor an interactor");
  const Submission submission =
      options.gdb ? for_debugger(request.only_submission()) : request.only_submission();

  const Temporary copy;
  write_file(copy.path(), "");
  if (reads_standard_input && !is_typed && isatty(STDIN_FILENO) != 0)
    tell_user("type the input; Ctrl-D ends it");
  DeclaredTest declared = is_typed ? DeclaredTest{"typed input", TestFiles{copy.path(), ""},
                                                  request.problem.usual_settings}
                          : reads_standard_input ? test_from_standard_input(request.problem, copy)
                                                 : test_named(request.problem, options.input);
  // `new` leaves an empty answer, to be filled in.
  if (auto* const files = std::get_if<TestFiles>(&declared.data);
      files != nullptr && !files->answer.empty() && fs::is_empty(files->answer))
    files->answer.clear();
  const Problem problem = problem_to_try(request.problem, declared, reads_standard_input);
  StatusLine status;
  const PreparedProblem prepared(problem, TestSet::pass_fail({declared}),
                                 schedule_of(options, status));
  const Test& test = prepared.tests()[0];
  const auto built = prepared.build(submission);
  status.clear();

  const Terminal terminal(STDERR_FILENO);
  const auto tell_why = [&](const std::function<Explanation()>& explain) {
    const Explanation explanation =
        options.no_explain ? Explanation{} : unless_interrupted(explain);
    status.clear();
    terminal.print(
        explanation_report(terminal, explanation, "it") +
        offers_report(terminal,
                      debugger_offer(options, request, submission,
                                     reads_standard_input ? "-" : options.input, explanation)));
  };
  if (const auto* const failure = std::get_if<BuildFailure>(&built)) {
    terminal.print(failure_report(terminal, *failure, submission.name));
    tell_why([&] { return explain(prepared, submission, *failure); });
    return exit_status_for(failure->verdict());
  }
  const auto& program = std::get<Program>(built);
  if (options.gdb) {
    debug(prepared, program, is_typed ? nullptr : &test);
    return all_accepted;
  }
  if (is_typed)
    tell_user(request.problem.interactor ? "you are the interactor; type its replies"
                                         : "type the input; Ctrl-D ends it");
  const Temporary output;
  const Result result = run_live(prepared, program, test, output.path(), is_typed);
  terminal.print(outcome_of(terminal, result, test, !test.answer.empty() || problem.interactor));
  if (options.save && !test.answer.empty()) tell_user("not saved, since it is a test already");
  if (options.save && test.answer.empty() && result.verdict != Verdict::JE)
    save_tried(request, test, result, output.path());
  if (result.accepted()) {
    terminal.print(reasons_report(terminal, sure_warnings_about(submission, program.warnings)));
  } else if (result.verdict != Verdict::JE) {
    tell_why([&] { return explain(prepared, submission, test, result); });
  }
  return exit_status_for(result.verdict);
}

}  // namespace wavefront
