#include "judge/report/ranking_report.h"

namespace wavefront {
namespace {

Cell result_cell(const SolutionRow* row) {
  if (row->verdict == Verdict::JE) return {"JE", Style::warning, true};
  const bool is_full = row->max_score ? row->score == row->max_score : row->verdict == Verdict::AC;
  const std::string why = !row->fault.empty()           ? row->fault
                          : row->verdict == Verdict::AC ? ""
                                                        : std::string(name_of(row->verdict));
  return {(why.empty() ? "" : why + ' ') + row->result(),
          is_full          ? Style::good
          : row->score > 0 ? Style::plain
                           : Style::bad,
          true};
}

// Each cause of a JE once, with the first whom it has met.
std::string faults_of(const Terminal& terminal, const Ranking& ranking, size_t problem) {
  constexpr size_t most_causes = 5;
  size_t unjudged = 0;
  std::set<std::string> seen;
  std::string causes;
  for (const Standing& standing : ranking.standings) {
    const std::vector<TestRow>& tests = standing.results[problem]->tests;
    const auto error = std::ranges::find(tests, Verdict::JE, &TestRow::verdict);
    if (error == tests.end()) continue;
    ++unjudged;
    if (seen.size() < most_causes && seen.insert(error->message).second)
      causes += fmt::format("{}{}: {}\n", standing.name,
                            error->name.empty() ? "" : " on " + error->name, error->message);
  }
  if (unjudged == 0) return "";
  return fmt::format("{} {} could not judge {}, through no fault of theirs:\n{}",
                     terminal.paint(Style::warning, "JE"), ranking.problems[problem],
                     count_of(unjudged, "contestant"), indented(causes, "    "));
}

// A missing file needs no more words than the table has.
std::string slips_in(const Ranking& ranking, size_t problem) {
  std::string text;
  size_t with_wrong_files = 0;
  std::string example;
  for (const Standing& standing : ranking.standings) {
    const SolutionRow& row = *standing.results[problem];
    if (!row.fault.empty() && row.fault != "missing")
      text += fmt::format("{}: {}\n", standing.name, row.tests[0].message);
    const auto test = std::ranges::find(row.tests, true, &TestRow::has_wrong_files);
    if (test != row.tests.end() && with_wrong_files++ == 0)
      example = standing.name + ": " + test->message;
  }
  if (with_wrong_files == 0) return text;
  return text + fmt::format("{} did not use the input and output that {} has, such as {}\n",
                            count_of(with_wrong_files, "contestant"), ranking.problems[problem],
                            example);
}

std::string remarks_on(const Terminal& terminal, const Ranking& ranking) {
  std::string text;
  for (size_t i = 0; i < ranking.problems.size(); ++i) text += slips_in(ranking, i);
  for (size_t i = 0; i < ranking.problems.size(); ++i) text += faults_of(terminal, ranking, i);
  return text.empty() ? text : '\n' + text;
}

// A spreadsheet would take "=1+1" for a formula, "007" for 7, and "3-1" for a date.
bool would_be_changed(std::string_view text) {
  if (text.empty()) return false;
  if (contains("=+-@", std::string_view(trim(text)).substr(0, 1)) || is_space(text[0])) return true;
  const bool is_plain_number =
      std::ranges::all_of(text, is_digit) && text[0] != '0' && text.size() <= 11;
  return is_digit(text[0]) && !is_plain_number &&
         text.find_first_not_of("0123456789.,:/-+eE% ") == std::string_view::npos;
}

std::string csv_text(const std::string& text) {
  const std::string kept = (would_be_changed(text) ? "'" : "") + text;
  return kept.find_first_of(",;\"\r\n") == std::string::npos
             ? kept
             : '"' + replace_all(kept, "\"", "\"\"") + '"';
}

}  // namespace

std::string ranking_report(const Terminal& terminal, const Ranking& ranking) {
  std::vector<Row> rows = {{{"rank", Style::faint, true}, {"name", Style::faint}}};
  for (const std::string& problem : ranking.problems)
    rows[0].push_back({problem, Style::faint, true});
  rows[0].push_back({"total", Style::faint, true});
  for (const Standing& standing : ranking.standings) {
    Row& row = rows.emplace_back(
        Row{{std::to_string(standing.rank), Style::plain, true}, {standing.name}});
    std::ranges::transform(standing.results, std::back_inserter(row), result_cell);
    row.push_back({standing.total_text(), Style::strong, true});
  }
  return terminal.table(rows) + remarks_on(terminal, ranking);
}

// Excel takes a file for UTF-8 only if it starts with a byte-order mark.
std::string ranking_csv(const Ranking& ranking) {
  std::string text = fmt::format("{}rank,name", byte_order_mark);
  for (const std::string& problem : ranking.problems) text += ',' + csv_text(problem);
  text += ",total\r\n";
  for (const Standing& standing : ranking.standings) {
    text += fmt::format("{},{}", standing.rank, csv_text(standing.name));
    for (const SolutionRow* row : standing.results) text += ',' + row->result();
    text += fmt::format(",{}\r\n", standing.total_text());
  }
  return text;
}

}  // namespace wavefront
