#include "judge/cli/run.h"

#include "judge/cli/commands.h"
#include "judge/cli/round.h"
#include "judge/cli/selection.h"
#include "judge/report/data_reports.h"
#include "judge/report/html_report.h"
#include "judge/report/text_report.h"
#include "judge/report/wording.h"

namespace wavefront {
namespace {

std::vector<Scorecard> judge_request(const Request& request, const TestSet& tests,
                                     const Schedule& schedule, Round& round) {
  try {
    auto prepared = std::make_unique<PreparedProblem>(request.problem, tests, schedule);
    std::vector<Scorecard> cards = prepared->judge(request.submissions);
    round.prepared = std::move(prepared);
    return cards;
  } catch (const Error& error) {
    std::vector<Scorecard> cards;
    cards.reserve(request.submissions.size());
    for (const Submission& submission : request.submissions) {
      cards.push_back({request.problem.name, submission, request.problem.limits,
                       BuildFailure{BuildFailure::Kind::judge_error, error.what()}});
    }
    return cards;
  }
}

Round judge_all(const RunOptions& options, const Requests& requests,
                const std::vector<TestSet>& chosen, StatusLine& status) {
  Round round;
  Schedule schedule = schedule_of(options, status);
  schedule.stop_at_first_failure = options.fail_fast;
  schedule.shows_every_test = options.verbose;
  schedule.runs_every_test = options.every_test && !options.fail_fast;
  for (size_t i = 0; i < requests.size() && !(options.fail_fast && round.has_failure()); ++i) {
    if (chosen[i].tests.empty()) continue;
    std::vector<Scorecard> cards = judge_request(requests[i], chosen[i], schedule, round);
    // A package may well have solutions in more languages than this machine.
    const bool may_skip =
        !requests[i].is_users && !std::ranges::all_of(cards, &Scorecard::is_unsupported);
    for (Scorecard& card : cards) {
      if (may_skip && card.is_unsupported()) {
        round.remarks.push_back("skipped: " + describe(*card.build_failure()));
      } else {
        round.cards.push_back(std::move(card));
        round.requests.push_back(&requests[i]);
      }
    }
  }
  status.clear();
  return round;
}

Sheet sheet_of(const Round& round) {
  Sheet sheet{"Results"};
  for (const Scorecard& card : round.cards) sheet.rows.push_back(row_of(card));
  return sheet;
}

std::string page_of(const Round& round) {
  Sheet sheet = sheet_of(round);
  if (std::set(round.requests.begin(), round.requests.end()).size() == 1)
    sheet.title = printable(round.requests[0]->problem.title);
  std::map<std::string, std::string> pictures;
  for (const Request* request : round.requests) {
    if (const fs::path picture = request->problem.folder / "picture.svg";
        fs::is_regular_file(picture))
      pictures[printable(request->problem.name)] = read_file(picture);
  }
  return scoreboard_page(sheet, Ranking(sheet), pictures);
}

// Things that can make "Accepted" mean less than the user thinks.
void tell_caveats(const Request& request) {
  request.tell_notes();
  const Problem& problem = request.problem;
  if (!problem.checkers.empty()) return;
  const auto answer_size = [](const DeclaredTest& test) -> std::optional<uint64_t> {
    std::error_code missing;
    const uint64_t size =
        test.files() != nullptr ? fs::file_size(test.files()->answer, missing) : 1;
    return missing ? std::nullopt : std::optional(size);
  };
  const std::vector<DeclaredTest>& tests = request.tests().tests;
  if (!problem.interactor) {
    if (std::ranges::all_of(tests,
                            [&](const DeclaredTest& test) { return answer_size(test) == 0U; })) {
      tell_user("note: the answer files are still empty");
    }
  } else if (problem.interactor->convention == Convention::testlib && answer_size(tests[0]) > 0U) {
    tell_user(
        "note: the interactor alone decides; to have its result file checked, give --checker");
  }
}

}  // namespace

std::vector<Scorecard> judge_and_report(const RunOptions& options, const std::string& first) {
  const Requests requests = requests_of(options);
  for (const Request& request : requests) {
    request.require_submissions();
    request.require_tests();
    if (const auto& interactor = request.problem.interactor;
        interactor && !fs::exists(interactor->source.path)) {
      fail(
          "there is no {}; 'judge new {} --interactor' starts one, and 'judge try' lets you play "
          "it",
          display_path(interactor->source.path), shell_quote(display_path(request.problem.folder)));
    }
  }
  const std::vector<TestSet> chosen = select_tests(options, requests);
  const Destination json(options.json, json_seal);
  const Destination junit(options.junit, xml_seal);
  const Destination html(options.html, xml_seal);

  StatusLine status;
  Round round;
  if (!first.empty()) {
    std::vector<TestSet> alone = chosen;
    for (TestSet& set : alone)
      set = set.filtered([&](const DeclaredTest& test) { return test.name == first; });
    round = judge_all(options, requests, alone, status);
  }
  if (!round.has_failure()) round = judge_all(options, requests, chosen, status);
  for (const std::string& remark : round.remarks) tell_user(remark);

  junit.write([&](const TextSink& sink) { write_junit(round.cards, sink); });
  const Explanation explanation = report_round(options, round, status);
  json.write([&](const TextSink& sink) { write_json(sheet_of(round), explanation, sink); });
  html.write([&](const TextSink& sink) { sink(page_of(round)); });
  for (const Request& request : requests) tell_caveats(request);
  for (size_t i = 0; i < requests.size(); ++i) {
    if (requests[i].tests().is_scored && (!chosen[i].is_scored || options.fail_fast))
      tell_user(fmt::format("note: {} has a score only when all its tests are judged",
                            requests[i].problem.name));
  }
  if (std::ranges::any_of(round.cards, &Scorecard::checker_accepts_anything))
    tell_user("note: the checker also accepts nonsense");
  tell_if_suite_was_implied(options, requests);
  return std::move(round.cards);
}

ExitStatus run_command(const RunOptions& options) {
  require_different_files(
      {{"--json", options.json}, {"--junit", options.junit}, {"--html", options.html}});
  if (options.watch) watch(options);
  ExitStatus status = all_accepted;
  for (const Scorecard& card : judge_and_report(options)) {
    status = std::max(
        {status, exit_status_for(card.verdict()), card.failed() ? solution_failed : all_accepted});
  }
  return status;
}

}  // namespace wavefront
