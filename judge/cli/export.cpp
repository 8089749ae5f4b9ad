#include "judge/cli/commands.h"
#include "judge/cli/request.h"
#include "judge/description/input_description.h"
#include "judge/formats/icpc/write.h"

namespace wavefront {

ExitStatus export_command(const ExportOptions& options) {
  const Request request = requests_of(options).front();
  request.require_tests();
  request.require_submissions();
  const Problem& problem = request.problem;
  std::vector<Submission> submissions = problem.submissions;
  if (submissions.empty()) submissions = {accepted_submission("", request.submissions[0].source)};
  const TestRunner runner(problem, problem.tests);
  const ReadyTests ready = make_ready(problem, runner, problem.tests.tests, options.jobs);
  if (problem.description) {
    const InputDescription description = InputDescription::load(*problem.description);
    for (const Test& test : ready.tests) {
      if (const auto objection = description.objection(TestFile(test.input).file().read()))
        fail("{} is not a valid input: {}", test.name, *objection);
    }
  }
  // A checker that we would not trust must not accept everything elsewhere.
  if (const Test& first = ready.tests.front(); !problem.checkers.empty() && !problem.interactor)
    runner.checkers().judge(first, TestFile(first.input), existing_answer(first));
  const fs::path folder = full_path(options.destination);
  const ExportOmissions omitted = export_package(problem, ready.tests, submissions, folder);
  Terminal().print(printable(fmt::format("Wrote {} with {} and {}\n", display_path(folder),
                                         count_of(ready.tests.size(), "test"),
                                         count_of(submissions.size(), "submission"))));
  request.tell_notes();
  if (omitted.statement) tell_user("note: there is no statement.md or README.md for a statement");
  if (!omitted.sections.empty()) {
    tell_user(
        fmt::format("note: the statement leaves out these sections of README.md: {}; a "
                    "statement.md is taken whole",
                    fmt::join(omitted.sections, ", ")));
  }
  for (const std::string& image : omitted.images)
    tell_user("note: the statement's image is not in the problem's folder: " + image);
  if (problem.interactor) tell_user("note: an interactive problem's tests are all secret");
  const auto is_allowed = [](char byte) { return is_digit(byte) || (byte >= 'a' && byte <= 'z'); };
  if (!std::ranges::all_of(folder.stem().native(), is_allowed)) {
    tell_user("note: Kattis wants a package named with a-z and 0-9 only");
  }
  if (problem.validators.empty() && !problem.description)
    tell_user("note: Kattis wants an input validator, and this problem has none");
  return all_accepted;
}

}  // namespace wavefront
