#include "judge/base/parallel.h"
#include "judge/cli/commands.h"
#include "judge/cli/request.h"
#include "judge/formats/icpc/load.h"
#include "judge/formats/icpc/write.h"
#include "judge/judging/prepared_problem.h"
#include "judge/report/wording.h"
#include "judge/tools/validators.h"

namespace wavefront {
namespace {

void require_sound_data(const Problem& problem, const TestRunner& runner,
                        const std::vector<Test>& tests, int jobs) {
  const Validators validators(problem, runner.secrets(), jobs);
  if (!validators.skipped().empty())
    fail<Unsupported>("cannot check the inputs: {}", validators.skipped()[0]);
  parallel_for(tests.size(), jobs, [&](size_t i) {
    if (const auto objection = validators.objection(tests[i]))
      fail("{} is not a valid input: {}", tests[i].name, *objection);
  });
  // A checker that we would not trust must not accept everything elsewhere.
  if (const Test& first = tests.front(); !problem.checkers.empty() && !problem.interactor)
    runner.checkers().judge(first, TestFile(first.input), existing_answer(first));
}

const char* folder_of(Verdict verdict) {
  if (verdict == Verdict::AC) return "accepted";
  if (verdict == Verdict::WA) return "wrong_answer";
  return verdict == Verdict::TLE ? "time_limit_exceeded" : "run_time_error";
}

// Empty if only a run can tell.
std::string declared_folder(const Problem& problem, const Submission& submission) {
  if (submission.is_accepted) return folder_of(Verdict::AC);
  if (problem.tests.is_scored || submission.expectations.empty()) return "";
  const std::set<Verdict>& required = submission.expectations[0].required;
  return required.size() == 1 ? folder_of(*required.begin()) : "";
}

// Empty if the format has no folder for that mix of verdicts.
std::string earned_folder(const Scorecard& card) {
  const Verdict verdict = card.verdict();
  if (card.build_failure() != nullptr || verdict == Verdict::JE) return "";
  if (card.max_score)
    return verdict == Verdict::AC && card.score() != card.max_score ? "partially_accepted"
                                                                    : folder_of(verdict);
  const size_t milder = card.count(Verdict::AC) + card.count(Verdict::WA) +
                        (verdict == Verdict::TLE ? card.count(verdict) : 0);
  const bool has_worse =
      (verdict == Verdict::WA || verdict == Verdict::TLE) && milder < card.results().size();
  return has_worse ? "" : folder_of(verdict);
}

// Each goes where the package's own rules put it. Returns the names of those that fit nowhere.
Words add_submissions(const Problem& problem, const std::vector<Submission>& submissions,
                      const PackageFolder& package, const Schedule& schedule) {
  std::vector<Submission> undecided;
  for (const Submission& submission : submissions) {
    const std::string folder = declared_folder(problem, submission);
    folder.empty() ? undecided.push_back(submission)
                   : add_to_package(problem, submission, folder, package);
  }
  Words left_out;
  if (undecided.empty()) return left_out;

  const Problem exported = load_package(package.path());
  for (const Scorecard& card :
       PreparedProblem(exported, exported.tests, schedule).judge(undecided)) {
    const std::string earned = earned_folder(card);
    earned.empty() ? left_out.push_back(card.submission.name)
                   : add_to_package(problem, card.submission, earned, package);
  }
  return left_out;
}

void tell_omissions(const Problem& problem, const ExportOmissions& omitted,
                    const fs::path& destination) {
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
  if (!std::ranges::all_of(destination.stem().native(), is_allowed))
    tell_user("note: Kattis wants a package named with a-z and 0-9 only");
  if (problem.validators.empty() && !problem.description)
    tell_user("note: Kattis wants an input validator, and this problem has none");
}

}  // namespace

ExitStatus export_command(const ExportOptions& options) {
  const Request request = first_request(options);
  request.require_tests();
  request.require_submissions();
  const Problem& problem = request.problem;
  const fs::path destination = full_path(options.destination);
  require_exportable(problem, destination);
  std::vector<Submission> submissions = problem.submissions;
  if (submissions.empty()) submissions = {accepted_submission("", request.submissions[0].source)};

  StatusLine status;
  const PreparedProblem prepared(problem, problem.tests, schedule_of(options, status));
  status.show({Step::validating, problem.name});
  require_sound_data(problem, prepared.runner(), prepared.tests(), options.jobs);
  const Temporary draft;
  const PackageFolder package(fs::path(draft.path()) / problem.folder.filename());
  const ExportOmissions omitted = write_package(problem, prepared.tests(), package);
  const Words left_out = add_submissions(problem, submissions, package, prepared.schedule());
  package.deliver_to(destination);
  status.clear();

  Terminal().print(
      printable(fmt::format("Wrote {} with {} and {}\n", display_path(destination),
                            count_of(prepared.tests().size(), "test"),
                            count_of(submissions.size() - left_out.size(), "submission"))));
  request.tell_notes();
  if (!left_out.empty())
    tell_user(fmt::format("note: left out, since they fit none of the format's folders here: {}",
                          fmt::join(left_out, ", ")));
  tell_omissions(problem, omitted, destination);
  return all_accepted;
}

}  // namespace wavefront
