#include "judge/report/tables.h"

#include "judge/report/wording.h"

#include <fmt/format.h>

namespace wavefront {
namespace {

constexpr size_t most_test_rows = 40;
constexpr size_t most_solution_columns = 5;

Cell figure(std::string text, Style style = Style::plain) { return {std::move(text), style, true}; }
Cell verdict_cell(Verdict verdict) { return {std::string(name_of(verdict)), style_of(verdict)}; }

std::string limits_of(const Scorecard& card) {
  return fmt::format("{}, {}{}{}", format_duration(card.limits.time),
                     format_size(card.limits.memory), card.judged_by.empty() ? "" : ", ",
                     card.judged_by);
}

void add_usage(Row& row, const Usage& usage) {
  const bool ran = usage.memory > 0;
  row.push_back(figure(ran ? format_duration(usage.cpu) : ""));
  row.push_back(
      figure(ran ? fmt::format("{:.1f} MiB", static_cast<double>(usage.memory) / mib) : ""));
}

std::string overview(const Terminal& terminal, std::span<const Scorecard> cards) {
  const Style faint = Style::faint;
  std::vector<Row> rows = {{{"problem", faint},
                            {"solution", faint},
                            {"verdict", faint},
                            figure("passed", faint),
                            figure("CPU", faint),
                            figure("memory", faint),
                            {"rules", faint}}};
  const bool has_scores =
      std::ranges::any_of(cards, [](const Scorecard& card) { return card.max_score.has_value(); });
  if (has_scores) rows[0].insert(rows[0].begin() + 3, figure("score", faint));
  for (const Scorecard& card : cards) {
    const std::string passed = fmt::format("{}/{}", card.count(Verdict::AC), card.results().size());
    rows.push_back({{card.problem},
                    {card.submission.name},
                    verdict_cell(card.verdict()),
                    figure(card.build_failure() == nullptr ? passed : "")});
    if (card.failed() && card.verdict() == Verdict::AC) rows.back()[2].style = Style::warning;
    if (const std::optional<double> score = card.score(); has_scores) {
      rows.back().insert(
          rows.back().begin() + 3,
          figure(score ? score_out_of(*score, card.max_score.value_or(0)) : "", Style::strong));
    }
    add_usage(rows.back(), card.peak());
    rows.back().push_back({limits_of(card), faint});
  }
  return terminal.table(rows);
}

Row heading(const char* first, std::span<const Scorecard> cards) {
  Row row = {{first, Style::faint}};
  for (const Scorecard& card : cards) row.push_back({card.submission.name, Style::faint});
  return row;
}

Cell cell_of(const Result& result) {
  Row usage;
  add_usage(usage, result.usage);
  return {fmt::format("{:<3} {:>8} {:>10}{}", name_of(result.verdict), usage[0].text, usage[1].text,
                      result.credit && result.score ? "  " + format_score(*result.score) : ""),
          style_of(result.verdict)};
}

Cell cell_of(const GroupResult& group, const Scorecard& card) {
  const Result* const failure = group.decisive ? card.result_at(*group.decisive) : nullptr;
  const std::string score =
      group.verdict == Verdict::JE ? "" : score_out_of(group.score, group.max_score);
  const bool is_skipped = group.state == GroupResult::State::skipped;
  std::string why = is_skipped ? "skipped" : "";
  if (failure != nullptr)
    why += fmt::format("{}{} on {}", is_skipped ? " after " : "", name_of(failure->verdict),
                       failure->test);
  return {fmt::format("{:<3} {:>7}  {}", is_skipped ? "-" : name_of(group.verdict), score, why),
          is_skipped                                           ? Style::faint
          : failure != nullptr && group.verdict == Verdict::AC ? Style::warning
                                                               : style_of(group.verdict)};
}

std::string by_group(const Terminal& terminal, std::span<const Scorecard> cards) {
  const auto scored = std::ranges::find_if(cards, &Scorecard::overall);
  if (scored == cards.end() || !scored->max_score) return "";
  std::vector<Row> rows = {heading("group", cards)};
  for (const GroupResult* group : scored->groups()) {
    Row& row = rows.emplace_back(Row{{group->name}});
    for (const Scorecard& card : cards)
      row.push_back(card.overall() != nullptr
                        ? cell_of(*find_group(*card.overall(), group->name), card)
                        : Cell{"-"});
  }
  return rows.size() == 1 ? "" : terminal.table(rows) + '\n';
}

// With many tests, only the first that failed get a row.
std::string by_test(const Terminal& terminal, std::span<const Scorecard> cards) {
  std::map<size_t, std::string_view> names;
  for (const Scorecard& card : cards) {
    for (const Result& result : card.results()) names[result.position] = result.test;
  }
  std::vector<Row> rows = {heading("test", cards)};
  for (const auto& [position, name] : names) {
    const auto failed = [i = position](const Scorecard& card) {
      return card.result_at(i) != nullptr && !card.result_at(i)->accepted();
    };
    if (rows.size() > most_test_rows) break;
    if (names.size() > most_test_rows && std::ranges::none_of(cards, failed)) continue;
    Row& row = rows.emplace_back(Row{{std::string(name)}});
    for (const Scorecard& card : cards) {
      const Result* const result = card.result_at(position);
      row.push_back(result != nullptr ? cell_of(*result) : Cell{"-"});
    }
  }
  return rows.size() == 1 ? "" : terminal.table(rows) + '\n';
}

}  // namespace

std::string results_table(const Terminal& terminal, std::span<const Scorecard> cards) {
  if (cards.empty()) return "";
  const bool one_problem = std::ranges::all_of(
      cards, [&](const Scorecard& card) { return card.problem == cards[0].problem; });
  const bool fits = one_problem && cards.size() <= most_solution_columns;
  return (fits ? by_test(terminal, cards) + by_group(terminal, cards) : "") +
         overview(terminal, cards);
}

}  // namespace wavefront
