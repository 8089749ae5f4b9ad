#include "judge/report/text_report.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "judge/report/tables.h"
#include "judge/report/wording.h"

namespace wavefront {
namespace {

std::string failure_block(const Terminal& terminal, Verdict verdict, const std::string& subject,
                          const std::string& message, const std::vector<Exhibit>& exhibits) {
  const bool one_line = !contains(message, "\n");
  std::string text =
      fmt::format("{} {}:{}", terminal.paint(style_of(verdict), name_of(verdict)),
                  terminal.paint(Style::strong, printable_line(subject)), one_line ? ' ' : '\n');
  text += indented(message, one_line ? "" : "    ");
  return text + exhibits_report(terminal, exhibits);
}

std::string failures_of(const Terminal& terminal, const Scorecard& card, size_t most,
                        bool name_card, const OffersFor& offers) {
  const std::string& solution = card.submission.name;
  if (const BuildFailure* failure = card.build_failure()) {
    return failure_report(terminal, *failure, solution) + '\n';
  }
  std::string text;
  size_t shown = 0;
  for (const Result& result : card.results()) {
    // A fault on our side is always shown: it is why the run does not count.
    if ((result.accepted() && !result.evidence) || (shown >= most && &result != card.decisive()))
      continue;
    ++shown;
    text += failure_report(terminal, result, (name_card ? solution + " on " : "") + result.test);
    text += (result.accepted() ? "" : offers_report(terminal, offers(card, result))) + '\n';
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
  const std::optional<double> score = cards.size() == 1 ? cards[0].score() : std::nullopt;
  const std::string scored =
      score ? ", score " + score_out_of(*score, cards[0].max_score.value_or(0)) : "";

  size_t skipped = 0;
  for (const Scorecard& card : cards) {
    if (card.max_score && card.overall() != nullptr)
      skipped += std::get<TestResults>(card.outcome).skipped;
  }
  if (counts.empty() && std::ranges::none_of(cards, &Scorecard::failed)) {
    return terminal.paint(
        Style::good, fmt::format("Accepted: {}{}{}", count_of(accepted, "test"),
                                 skipped > 0 ? fmt::format(" ({} skipped)", skipped) : "", scored));
  }
  if (counts.empty()) counts = {"the problem's grader rejects it"};
  Words others;
  if (accepted > 0) others.push_back(fmt::format("{} AC", accepted));
  if (skipped > 0) others.push_back(fmt::format("{} skipped", skipped));
  const bool could_judge = total(Verdict::JE) == 0;
  return terminal.paint(
      could_judge ? Style::bad : Style::warning,
      fmt::format("{}: {}{}{}", could_judge ? "Failed" : "Could not judge", fmt::join(counts, ", "),
                  others.empty() ? "" : fmt::format(" ({})", fmt::join(others, ", ")), scored));
}

}  // namespace

std::string offers_report(const Terminal& terminal, const std::vector<Offer>& offers) {
  std::string text;
  for (const auto& [label, command] : offers)
    text += fmt::format("  {} {}\n", terminal.paint(Style::faint, label + ':'),
                        printable_line(command));
  return text;
}

std::string exhibits_report(const Terminal& terminal, const std::vector<Exhibit>& exhibits) {
  std::string text;
  for (const auto& [title, content] : exhibits) {
    if (content.empty()) continue;
    text += fmt::format("  {}\n{}{}", terminal.paint(Style::faint, title + ':'),
                        indented(terminal.with_own_colours(content), "    "),
                        contains(content, "\x1B") ? terminal.reset() : "");
  }
  return text;
}

std::string usage_report(const Usage& usage) {
  return fmt::format("{} of CPU time, {:.1f} MiB", format_duration(usage.cpu),
                     static_cast<double>(usage.memory) / mib);
}

std::string failure_report(const Terminal& terminal, const Result& result,
                           const std::string& subject) {
  return failure_report(terminal, result, subject, exhibits_of(result));
}

std::string failure_report(const Terminal& terminal, const Result& result,
                           const std::string& subject, const std::vector<Exhibit>& exhibits) {
  std::string message = describe(result);
  if (message.empty()) message = usage_report(result.usage);
  return failure_block(terminal, result.verdict, subject, message, exhibits);
}

std::string failure_report(const Terminal& terminal, const BuildFailure& failure,
                           const std::string& subject) {
  return failure_block(terminal, failure.verdict(), subject, describe(failure), {});
}

std::string run_report(const Terminal& terminal, std::span<const Scorecard> cards,
                       const OffersFor& offers, bool shows_every_test) {
  const size_t most = shows_every_test ? SIZE_MAX : cards.size() == 1 ? failures_in_detail : 1;
  std::string text;
  for (const Scorecard& card : cards)
    text += failures_of(terminal, card, most, cards.size() > 1, offers);
  return text + results_table(terminal, cards) + summary_of(terminal, cards) + '\n';
}

std::string screen_report(const Terminal& terminal, std::span<const Scorecard> cards,
                          const OffersFor& offers, const std::string& explanation) {
  const auto failed = std::ranges::find_if(cards, &Scorecard::failed);
  const std::string text =
      summary_of(terminal, cards) + '\n' + explanation + '\n' +
      (failed != cards.end() ? failures_of(terminal, *failed, 1, cards.size() > 1, offers)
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

}  // namespace wavefront
