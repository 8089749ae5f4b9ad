#include "judge/report/sheet.h"

#include "judge/report/wording.h"

namespace wavefront {
namespace {

std::optional<double> if_bounded(std::optional<double> score) {
  return score == unbounded ? std::nullopt : score;
}

// In a word, and in a sentence.
std::pair<const char*, std::string> fault_of(const HandIn& hand_in, const std::string& problem) {
  using enum HandIn::State;
  const std::string files = fmt::to_string(fmt::join(hand_in.files, ", "));
  const std::string wanted = fmt::format(
      "{0}.cpp or {0}/{0}.cpp, or the same with .c, .py, .java, .pas and so on", problem);
  switch (hand_in.state) {
    case missing:
      return {"missing", "there is no " + wanted};
    case misnamed:
      return {"misnamed", fmt::format("found {}, but it has to be {}", files, wanted)};
    case doubled:
      return {"doubled", "there is more than one source: " + files};
    case empty:
      return {"empty", files + " is empty"};
    case too_large:
      return {"too large", fmt::format("{} has more than {}", files, format_size(largest_source))};
    case link:
      return {"link", files + " is a link, and not a file"};
    case unreadable:
      return {"unreadable", files + " cannot be read"};
    case found:
      break;
  }
  return {"", ""};
}

}  // namespace

std::string SolutionRow::result() const {
  return score ? format_score(*score) : std::string(name_of(verdict));
}

SolutionRow row_of(const Scorecard& card) {
  SolutionRow row{printable(card.problem),
                  printable(card.submission.name),
                  card.submission.contestant,
                  card.verdict(),
                  card.score(),
                  if_bounded(card.max_score)};
  for (const GroupResult* group : card.groups()) {
    row.groups.push_back(
        {printable(group->name),
         group->state == GroupResult::State::judged ? std::optional(group->verdict) : std::nullopt,
         group->verdict != Verdict::JE ? std::optional(group->score) : std::nullopt,
         if_bounded(group->max_score)});
  }
  if (const BuildFailure* failure = card.build_failure())
    row.tests.push_back({"", card.verdict(), {}, describe(*failure)});
  for (const Result& result : card.results()) {
    row.tests.push_back({printable(result.test), result.verdict, result.usage, describe(result),
                         result.score, false, result.is_remembered, result.has_wrong_files()});
  }
  return row;
}

SolutionRow row_of(const ClassRun::Outcome& outcome) {
  SolutionRow row = row_of(outcome.card);
  for (size_t i = 0; i < outcome.card.results().size(); ++i)
    row.tests[i].is_sample =
        is_sample(outcome.prepared->tests()[outcome.card.results()[i].position]);
  if (outcome.hand_in.state != HandIn::State::found && row.verdict != Verdict::JE) {
    const auto [word, sentence] = fault_of(outcome.hand_in, outcome.card.problem);
    row.fault = word;
    row.tests[0].message = printable_line(sentence);
  }
  return row;
}

std::string Standing::total_text() const {
  return format_score(total) + (is_incomplete ? "+JE" : "");
}

Ranking::Ranking(const Sheet& sheet) {
  for (const SolutionRow& row : sheet.rows) {
    if (!is_among(row.problem, problems)) problems.push_back(row.problem);
  }
  std::map<std::string, size_t> by_name;
  for (const SolutionRow& row : sheet.rows) {
    const std::string& name = row.contestant.empty() ? row.solution : row.contestant;
    const auto [known, is_new] = by_name.emplace(name, standings.size());
    if (is_new) standings.push_back({0, name, std::vector<const SolutionRow*>(problems.size())});
    Standing& standing = standings[known->second];
    standing.results[std::ranges::find(problems, row.problem) - problems.begin()] = &row;
    standing.total += row.score.value_or(0);
    standing.is_incomplete = standing.is_incomplete || row.verdict == Verdict::JE;
  }
  for (Standing& standing : standings) standing.total = std::round(standing.total * 1e4) / 1e4;
  std::ranges::sort(standings, [](const Standing& left, const Standing& right) {
    return left.total != right.total ? left.total > right.total
                                     : natural_less(left.name, right.name);
  });
  for (size_t i = 0; i < standings.size(); ++i)
    standings[i].rank =
        i > 0 && standings[i].total == standings[i - 1].total ? standings[i - 1].rank : i + 1;
}

}  // namespace wavefront
