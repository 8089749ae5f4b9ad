#include "judge/cli/run.h"

#include "judge/cli/commands.h"
#include "judge/cli/repeat.h"
#include "judge/cli/selection.h"
#include "judge/report/data_reports.h"
#include "judge/report/text_report.h"

namespace wavefront {
namespace {

using Cards = std::vector<Scorecard>;

bool has_failure(const Cards& cards) {
  return std::ranges::any_of(cards,
                             [](const Scorecard& card) { return card.decisive() != nullptr; });
}

Cards judge_assignment(const Assignment& assignment, std::vector<Test> tests, const Pace& pace,
                       Words& notes) {
  Cards cards;
  try {
    cards = Contest(assignment.problem, std::move(tests), pace).judge(assignment.entrants);
  } catch (const Error& error) {
    for (const Entrant& entrant : assignment.entrants) {
      cards.push_back({assignment.problem.name,
                       entrant.name,
                       assignment.problem.limits,
                       {{Verdict::JE, printable(trim(error.what()))}}});
    }
  }
  // A package may well have solutions in more languages than this machine.
  if (assignment.is_users || std::ranges::all_of(cards, &Scorecard::unsupported)) return cards;
  for (const Scorecard& card : cards) {
    if (card.unsupported) notes.push_back("skipped: " + card.results[0].message);
  }
  std::erase_if(cards, [](const Scorecard& card) { return card.unsupported; });
  return cards;
}

Cards judge_all(const Options& options, const std::vector<Assignment>& assignments,
                std::vector<std::vector<Test>> chosen) {
  Cards cards;
  Words notes;
  StatusLine status;
  for (size_t i = 0; i < assignments.size() && !(options.fail_fast && has_failure(cards)); ++i) {
    if (chosen[i].empty()) continue;
    std::ranges::move(
        judge_assignment(assignments[i], std::move(chosen[i]), pace_of(options, status), notes),
        std::back_inserter(cards));
  }
  status.clear();
  for (const std::string& note : notes) tell_user(note);
  return cards;
}

// Things that can make "Accepted" mean less than the user thinks.
void tell_caveats(const Problem& problem) {
  for (const std::string& note : problem.notes) tell_user("note: " + note);
  const auto has_empty_answer = [](const Test& test) {
    std::error_code missing;
    return fs::file_size(test.answer, missing) == 0;
  };
  if (!problem.checkers.empty()) return;
  if (problem.interactor.empty()) {
    if (std::ranges::all_of(problem.tests, has_empty_answer))
      tell_user("note: the answer files are still empty");
  } else if (problem.convention == Convention::testlib && fs::exists(problem.tests[0].answer) &&
             !has_empty_answer(problem.tests[0])) {
    tell_user(
        "note: the interactor alone decides; to have its result file checked, give --checker");
  }
}

void print_report(const Options& options, const std::vector<Assignment>& assignments,
                  const Cards& cards) {
  const auto repeat = [&](const Scorecard& card, const Result& result) {
    for (const Assignment& assignment : assignments) {
      const auto entrant = std::ranges::find(assignment.entrants, card.solution, &Entrant::name);
      if (assignment.problem.name != card.problem || entrant == assignment.entrants.end()) continue;
      return repeat_command(options, assignment, *entrant, options.tests, result.test);
    }
    return std::string();
  };
  const Terminal terminal(options.json == "-" || options.junit == "-" ? STDERR_FILENO
                                                                      : STDOUT_FILENO);
  const auto report = options.watch && terminal.is_interactive() ? screen_report : run_report;
  terminal.print(cards.empty() ? "This shard has no tests.\n" : report(terminal, cards, repeat));
}

}  // namespace

Cards judge_and_report(const Options& options, const std::string& first) {
  const std::vector<Assignment> assignments = assignments_of(options);
  for (const Assignment& assignment : assignments) {
    assignment.require_entrants();
    assignment.require_tests();
  }
  std::vector<std::vector<Test>> chosen = select_tests(options, assignments);
  const Destination json(options.json, "{\"tests\"");
  const Destination junit(options.junit, "<?xml version=\"1.0\"?>\n<testsuites");

  Cards cards;
  if (!first.empty()) {
    std::vector<std::vector<Test>> alone = chosen;
    for (auto& tests : alone)
      std::erase_if(tests, [&](const Test& test) { return test.name != first; });
    cards = judge_all(options, assignments, std::move(alone));
  }
  if (!has_failure(cards)) cards = judge_all(options, assignments, std::move(chosen));
  json.write([&](const TextSink& sink) { write_json(cards, sink); });
  junit.write([&](const TextSink& sink) { write_junit(cards, sink); });
  print_report(options, assignments, cards);
  for (const Assignment& assignment : assignments) tell_caveats(assignment.problem);
  tell_if_suite_was_implied(options, "run");
  return cards;
}

ExitStatus run_command(const Options& options) {
  if (!options.json.empty() && options.json == options.junit)
    fail("--json and --junit name the same file");
  if (options.watch) watch(options);
  ExitStatus status = all_accepted;
  for (const Scorecard& card : judge_and_report(options)) {
    if (const Result* failure = card.decisive())
      status = std::max(status, exit_status_for(failure->verdict));
  }
  return status;
}

}  // namespace wavefront
