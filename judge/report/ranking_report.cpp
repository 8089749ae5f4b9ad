#include "judge/report/ranking_report.h"

namespace wavefront {
namespace {

Cell result_cell(const SolutionRow* row) {
  if (row == nullptr) return {"", Style::plain, true};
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

// A missing file needs no more words than the table has.
std::string remarks_on(const Terminal& terminal, const Ranking& ranking) {
  std::string files;
  std::string faults;
  for (size_t i = 0; i < ranking.problems.size(); ++i) {
    size_t unjudged = 0;
    std::string first;
    for (const Standing& standing : ranking.standings) {
      const SolutionRow* const row = standing.results[i];
      if (row == nullptr) continue;
      if (!row->fault.empty() && row->fault != "missing")
        files += fmt::format("{}: {}\n", standing.name, row->tests[0].message);
      const auto error = std::ranges::find(row->tests, Verdict::JE, &TestRow::verdict);
      if (error != row->tests.end() && unjudged++ == 0)
        first = error->name.empty()
                    ? error->message
                    : fmt::format("{} on {}: {}", standing.name, error->name, error->message);
    }
    if (unjudged == 0) continue;
    faults += fmt::format("{} {} could not judge {}, through no fault of theirs:\n{}",
                          terminal.paint(Style::warning, "JE"), ranking.problems[i],
                          count_of(unjudged, "contestant"), indented(first, "    "));
  }
  return (files.empty() && faults.empty() ? "" : "\n") + files + faults;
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
    for (const SolutionRow* row : standing.results)
      text += ',' + (row != nullptr ? row->result() : "");
    text += fmt::format(",{}\r\n", standing.total_text());
  }
  return text;
}

}  // namespace wavefront
