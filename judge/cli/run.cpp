#include "judge/cli/run.h"

#include "judge/cli/commands.h"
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

class DataReport {
 public:
  // Opens the file at once, so that a bad path does not waste a long run.
  explicit DataReport(const std::string& path) : path_(path) {
    if (!path.empty() && path != "-") file_ = File::create(path);
  }
  void write(void (*format)(std::span<const Scorecard>, const TextSink&),
             const Cards& cards) const {
    if (path_.empty()) return;
    format(cards, [&](std::string_view text) {
      path_ == "-" ? Terminal().print(text) : file_.write(text);
    });
  }

 private:
  std::string path_;
  File file_;
};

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
  terminal.print(cards.empty() ? "This shard has no tests.\n"
                               : run_report(terminal, cards, repeat));
}

}  // namespace

Cards judge_and_report(const Options& options, const std::string& first) {
  const std::vector<Assignment> assignments = assignments_of(options);
  for (const Assignment& assignment : assignments) {
    assignment.require_entrants();
    assignment.require_tests();
  }
  std::vector<std::vector<Test>> chosen = select_tests(options, assignments);
  const DataReport json(options.json);
  const DataReport junit(options.junit);

  Cards cards;
  if (!first.empty()) {
    std::vector<std::vector<Test>> alone = chosen;
    for (auto& tests : alone)
      std::erase_if(tests, [&](const Test& test) { return test.name != first; });
    cards = judge_all(options, assignments, std::move(alone));
  }
  if (!has_failure(cards)) cards = judge_all(options, assignments, std::move(chosen));
  json.write(write_json, cards);
  junit.write(write_junit, cards);
  print_report(options, assignments, cards);
  return cards;
}

ExitStatus run_command(const Options& options) {
  if (!options.json.empty() && options.json == options.junit)
    fail("--json and --junit name the same file");
  if (options.watch) watch(options);
  const Cards cards = judge_and_report(options);
  if (std::ranges::any_of(cards,
                          [](const Scorecard& card) { return card.count(Verdict::JE) > 0; })) {
    return could_not_judge;
  }
  return has_failure(cards) ? solution_failed : all_accepted;
}

}  // namespace wavefront
