#include "judge/judging/referee.h"

#include "judge/compare/compare.h"
#include "judge/judging/interaction.h"

namespace wavefront {

// One solution, ready to start on one test.
struct Referee::Bout {
  const Test& test;
  const TestFile& input;
  Workspace& workspace;
  Launch launch;
  Outcome outcome{};
};

namespace {

Result failure_of(const Outcome& outcome) {
  Verdict verdict = Verdict::RE;
  if (outcome.ending == Ending::over_time || outcome.ending == Ending::idle) verdict = Verdict::TLE;
  if (outcome.ending == Ending::over_memory) verdict = Verdict::MLE;
  if (outcome.ending == Ending::over_output) verdict = Verdict::OLE;
  return {verdict, outcome.describe()};
}

const std::string& answer_of(const Test& test) {
  if (access(test.answer.c_str(), F_OK) != 0) {
    fail("{} has no answer: {} is missing", display_path(test.input), display_path(test.answer));
  }
  return test.answer;
}

// Errors on our side become JE.
template <class Judge>
Result guarded(const Test& test, Judge judge) {
  Result result;
  try {
    result = judge();
  } catch (const std::runtime_error& error) {
    result = {Verdict::JE, printable(error.what())};
  }
  result.test = test.name;
  return result;
}

void place(const fs::path& file, const fs::path& destination) {
  remove_tree(destination);  // It may be a link to a file of the user's.
  std::error_code error;
  fs::copy(file, destination, fs::copy_options::recursive, error);
  if (error) fail("cannot write {}: {}", destination.string(), error.message());
}

void lay_out_files(const Problem& problem, const Test& test, const File& input,
                   const fs::path& scratch) {
  if (!problem.input_file.empty()) place(input.path, scratch / problem.input_file);
  if (!problem.output_file.empty()) remove_tree(scratch / problem.output_file);
  if (test.extra().files.empty()) return;
  for (const FolderEntry& entry : list_folder(test.extra().files)) {
    place(test.extra().files / entry.name, scratch / entry.name);
  }
}

bool is_plain_file(const fs::path& path) { return fs::is_regular_file(fs::symlink_status(path)); }

std::string hint_at_named_files(const fs::path& scratch) {
  for (const FolderEntry& entry : list_folder(scratch)) {
    if (!is_plain_file(scratch / entry.name)) continue;
    return fmt::format("; it wrote {} (for named files, use --input-file and --output-file)",
                       printable_line(entry.name));
  }
  return "";
}

}  // namespace

Referee::Referee(const Problem& problem) : problem_(problem) {
  for (const fs::path& source : problem.checkers) checkers_.push_back(build_tool(source));
  if (!problem.interactor.empty()) interactor_ = build_tool(problem.interactor);
}

bool Referee::is_verbatim(const Test& test) const {
  return checkers_.empty() && !interactor_ && problem_.comparison_for(test).is_bytewise();
}

Result Referee::compare_with_answer(const Test& test, ByteSource output) const {
  const File answer = File::open(answer_of(test));
  const auto difference = compare(std::move(output), clean_bytes(answer, is_verbatim(test)),
                                  problem_.comparison_for(test));
  if (!difference) return {};
  return {.verdict = Verdict::WA,
          .message = difference->message,
          .exhibits = {{"expected", difference->answer}, {"output", difference->output}}};
}

Result Referee::judge(const Program& solution, const Test& test, const Limits& limits) const {
  return guarded(test, [&] {
    if (is_verbatim(test)) return judge_on(TestFile(test.input, 0), solution, test, limits);
    // Scanning a large input takes as long as a fast solution does. A file that starts clean nearly
    // always is, so the rest is scanned only before a failure is blamed on the solution.
    const TestFile likely(test.input, 256 * kib);
    Result result = judge_on(likely, solution, test, limits);
    if (result.accepted() || likely.is_copy()) return result;
    const TestFile certain(test.input);
    return certain.is_copy() ? judge_on(certain, solution, test, limits) : result;
  });
}

Result Referee::judge_on(const TestFile& input, const Program& solution, const Test& test,
                         const Limits& limits) const {
  Workspace workspace(usual_trust(), solution.furniture);
  lay_out_files(problem_, test, input.file(), workspace.folder());
  Bout bout{test,
            input,
            workspace,
            {solution.command_with(test.extra().solution_arguments, limits), limits,
             input.file().fd.get()}};
  Result result = interactor_ ? run_with_interactor(bout) : run_alone(bout);
  result.usage = bout.outcome.usage;
  if (result.accepted()) return result;

  const bool shell_found_nothing =
      bout.outcome.code == 127 && contains(bout.outcome.errors, "not found");
  if (solution.through_shell && shell_found_nothing) fail_tool(solution, bout.outcome);
  if (!fs::is_empty(workspace.folder())) workspace.require_free_space();
  if (result.message.ends_with("no output at all") && problem_.output_file.empty()) {
    result.message += hint_at_named_files(workspace.folder());
  }
  result.exhibit("input", start_of(input.file()));
  result.exhibit(errors_title, excerpt(bout.outcome.errors, 20));
  return result;
}

Result Referee::run_alone(Bout& bout) const {
  if (checkers_.empty() && problem_.output_file.empty()) {
    // The usual case: the output is compared as it arrives, and never stored.
    Process process(bout.workspace, bout.launch);
    const Result compared = compare_with_answer(
        bout.test, [&](std::span<char> buffer) { return process.read(buffer); });
    bout.outcome = process.finish();
    return bout.outcome.succeeded() ? compared : failure_of(bout.outcome);
  }
  File::open(answer_of(bout.test));  // A broken test is JE, whatever the solution does.
  const Temporary captured;
  std::string output = captured.path();
  if (problem_.output_file.empty()) {
    bout.outcome = run_into(File::create(output), bout.workspace, bout.launch);
  } else {
    output = bout.workspace.folder() + '/' + problem_.output_file;
    bout.outcome = Process(bout.workspace, bout.launch).finish();
    // A program that ignores SIGXFSZ lives on, with a file one byte over the limit.
    if (is_plain_file(output) && fs::file_size(output) > bout.launch.limits.output) {
      bout.outcome.ending = Ending::over_output;
    }
  }
  if (!bout.outcome.succeeded()) return failure_of(bout.outcome);
  if (!is_plain_file(output)) {
    bout.workspace.require_free_space();
    return {Verdict::WA, "did not write " + printable_line(problem_.output_file)};
  }
  return check(bout.test, bout.input, File::open(output));
}

Result Referee::run_with_interactor(Bout& bout) const {
  // A testlib interactor needs no answer file.
  std::optional<TestFile> answer;
  if (problem_.is_package || fs::exists(bout.test.answer)) answer.emplace(answer_of(bout.test));
  Ruling ruling(problem_, *interactor_);
  const Launch launch =
      ruling.launch(bout.test, bout.input.file().path, answer ? answer->file().path : "", "");
  const Interaction played =
      interact({bout.workspace, bout.launch}, {ruling.workspace(), launch},
               [&](const Outcome& outcome) { return !ruling.accepts(outcome); });
  bout.outcome = played.solution;

  // Once the solution has failed, whatever the interactor makes of the silence is beside the point.
  const bool failed = !played.solution.succeeded() && played.solution.ending != Ending::dismissed;
  const bool interactor_hung =
      played.interactor.ending != Ending::exited && played.interactor.ending != Ending::signalled;
  Result result;
  if (!failed || !played.interactor_saw_end || interactor_hung)
    result = ruling.result(played.interactor);
  if (failed && result.accepted()) result = failure_of(played.solution);
  if (played.both_waited && result.verdict == Verdict::TLE) {
    result.message +=
        "; both sides were waiting for each other, so the solution may have forgotten to flush its "
        "output";
  }
  if (result.accepted() && !checkers_.empty()) {
    result = check(bout.test, bout.input, File::open(ruling.result_file()));
  }
  if (!result.accepted()) result.exhibit(exchange_title, played.last_lines);
  return result;
}

Result Referee::check(const Test& test, const std::string& output) const {
  return guarded(test, [&] { return check(test, TestFile(test.input), File::open(output)); });
}

Result Referee::check(const Test& test, const TestFile& input, const File& output) const {
  if (checkers_.empty()) return compare_with_answer(test, bytes_from(output));
  const TestFile answer(answer_of(test));
  Result result;
  for (const Program& checker : checkers_) {
    const File from_start = File::open(output.path);
    Ruling ruling(problem_, checker);
    Launch launch = ruling.launch(test, input.file().path, answer.file().path, output.path);
    launch.input = from_start.fd.get();
    result = ruling.result(Process(ruling.workspace(), launch).finish());
    if (result.accepted()) continue;
    result.exhibit("output", start_of(output));
    result.exhibit("one right answer", start_of(answer.file()));
    break;
  }
  return result;
}

}  // namespace wavefront
