#include "judge/report/text_report.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "judge/report/tables.h"

namespace wavefront {
namespace {

std::string failures_of(const Terminal& terminal, const Scorecard& card, size_t most,
                        bool name_card, const RepeatCommand& repeat) {
  std::string text;
  size_t shown = 0;
  for (const Result& result : card.results) {
    // A fault on our side is always shown: it is why the run does not count.
    if (result.accepted() || (shown >= most && &result != card.decisive())) continue;
    ++shown;
    std::string subject = result.test.empty() || name_card ? card.solution : "";
    if (!result.test.empty()) subject += (name_card ? " on " : "") + result.test;
    text += failure_report(terminal, result, subject);
    if (!result.test.empty()) {
      text += fmt::format("  {} {}\n", terminal.paint(Style::faint, "repeat:"),
                          printable_line(repeat(card, result)));
    }
    text += '\n';
  }
  return text;
}

std::string summary_of(const Terminal& terminal, std::span<const Scorecard> cards) {
  const auto total = [&](Verdict verdict) {
    size_t sum = 0;
    for (const Scorecard& card : cards) sum += card.count(verdict);
    return sum;
  };
  Words counts;
  for (size_t i = 1; i < verdict_names.size(); ++i) {
    const size_t count = total(static_cast<Verdict>(i));
    if (count > 0) counts.push_back(fmt::format("{} {}", count, verdict_names[i]));
  }
  const size_t accepted = total(Verdict::AC);
  if (counts.empty()) return terminal.paint(Style::good, "Accepted: " + count_of(accepted, "test"));
  const bool could_judge = total(Verdict::JE) == 0;
  return terminal.paint(
      could_judge ? Style::bad : Style::warning,
      fmt::format("{}: {}{}", could_judge ? "Failed" : "Could not judge", fmt::join(counts, ", "),
                  accepted > 0 ? fmt::format(" ({} AC)", accepted) : ""));
}

}  // namespace

std::string failure_report(const Terminal& terminal, const Result& result,
                           const std::string& subject) {
  const bool one_line = !contains(result.message, "\n");
  std::string text =
      fmt::format("{} {}:{}", terminal.paint(style_of(result.verdict), name_of(result.verdict)),
                  terminal.paint(Style::strong, printable_line(subject)), one_line ? ' ' : '\n');
  text += indented(result.message, one_line ? "" : "    ");
  for (const auto& [title, content] : result.exhibits) {
    text += fmt::format("  {}\n{}", terminal.paint(Style::faint, title + ':'),
                        indented(content, "    "));
  }
  return text;
}

std::string run_report(const Terminal& terminal, std::span<const Scorecard> cards,
                       const RepeatCommand& repeat) {
  std::string text;
  for (const Scorecard& card : cards) {
    text += failures_of(terminal, card, cards.size() == 1 ? failures_in_detail : 1,
                        cards.size() > 1, repeat);
  }
  return text + results_table(terminal, cards) + summary_of(terminal, cards) + '\n';
}

std::string screen_report(const Terminal& terminal, std::span<const Scorecard> cards,
                          const RepeatCommand& repeat) {
  const auto failed = std::ranges::find_if(cards, &Scorecard::decisive);
  const std::string text =
      summary_of(terminal, cards) + "\n\n" +
      (failed != cards.end() ? failures_of(terminal, *failed, 1, cards.size() > 1, repeat)
                             : results_table(terminal, cards));
  std::string shown;
  size_t rows = 4;  // For the lines that follow the report.
  for (const std::string_view line : split_lines(text)) {
    rows += 1 + line.size() / (terminal.width() + 1);
    if (rows > terminal.height()) return shown + "...\n";
    shown.append(line) += '\n';
  }
  return shown;
}

std::string verify_report(const Terminal& terminal, const std::string& problem,
                          const std::vector<Finding>& findings) {
  const Cell marks[] = {{"ok", Style::good}, {"FAILED", Style::bad}, {"skipped", Style::warning}};
  std::vector<Row> rows;
  for (const Finding& finding : findings) {
    const size_t first = rows.size();
    const std::string detail = finding.detail + '\n';
    for (const std::string_view line : split_lines(detail))
      rows.push_back({{""}, {""}, {std::string(line)}});
    rows[first][0] = marks[static_cast<int>(finding.status)];
    rows[first][1] = {finding.subject};
  }
  return terminal.paint(Style::strong, problem) + '\n' + terminal.table(rows, "  ");
}

std::string stress_report(const Terminal& terminal, const StressReport& report) {
  const std::string effort =
      fmt::format("{} in {} ({:.0f} a second)", count_of(report.runs, "input"),
                  format_duration(report.searched), report.runs / to_seconds(report.searched));
  if (!report.found) {
    return fmt::format(
        "{}: {}\n{} were distinct, with sizes up to {}; a longer --for or a larger --max-size may "
        "find more\n",
        terminal.paint(Style::good, "No failure"), effort, report.distinct_inputs,
        report.largest_size);
  }
  const Counterexample& found = *report.found;
  Result shown{found.result.verdict, found.result.message};
  shown.exhibit("input", excerpt(found.input, 40));
  shown.exhibit("expected", excerpt(found.answer, 12));
  shown.exhibit("output", found.output);
  for (const auto& [title, text] : found.result.exhibits) {
    if (title == errors_title || title == exchange_title) shown.exhibit(title, text);
  }
  std::string remark = report.ran_out_of_time ? ", when the time for that ran out" : "";
  if (!report.text_was_shrunk) {
    remark = fmt::format(" with the generator alone (arguments {}); a --validator allows more",
                         fmt::join(found.generator_arguments, " "));
  }
  return fmt::format(
      "Found a failure after {}\nShrunk from {} to {}{}\n\n{}{}", effort,
      report.bytes_before_shrinking, count_of(found.input.size(), "byte"), remark,
      failure_report(terminal, shown, "counterexample"),
      found.repeats
          ? ""
          : "It passed when run again, so it may read uninitialised memory; try --debug.\n");
}

}  // namespace wavefront
