#include "judge/report/verify_report.h"

#include <fmt/ranges.h>

#include "judge/report/wording.h"

namespace wavefront {
namespace {

std::string either_of(const std::set<Verdict>& verdicts) {
  std::vector<std::string_view> names;
  std::ranges::transform(verdicts, std::back_inserter(names), name_of);
  return fmt::to_string(fmt::join(names, " or "));
}

std::string verdict_on_test(const Result& result) {
  const std::string message = describe(result);
  return fmt::format("{} on {}{}{}", name_of(result.verdict), result.test,
                     message.empty() ? "" : ": ", message);
}

struct Line {
  std::string subject;
  std::string detail;
};

Line line_of(const Finding& finding) {
  using enum Finding::Kind;
  const auto& [status, kind, subject, text, count, margin, time, expectation, result, failure, mark,
               max_score, limit, is_remembered] = finding;
  const std::string first_failure = result.accepted() ? "" : "; " + verdict_on_test(result);
  switch (kind) {
    case only_generated_tests:
      return {"tests", "all are generated; there is not even a sample"};
    case answer_without_input:
      return {subject, "has no input beside it"};
    case not_generated:
      return {"tests", "there are no secret tests until they are generated from " + subject};
    case hashes_pinned:
      return {"hashes", count_of(count, "generated test") + " as pinned"};
    case not_pinned:
      return {subject, "is not pinned: 'judge update' gives its problem.yaml entry xxh64: " + text};
    case hash_mismatch:
      return {"hashes", text};
    case no_validator:
      return {"inputs", "there is no validator, and no input.spec, to check them with"};
    case validator_skipped:
      return {"validator", text};
    case inputs_valid:
      return {"inputs", fmt::format("{} valid", count)};
    case input_invalid:
      return {subject, "is invalid: " + text};
    case invalid_inputs_rejected:
      return {"invalid inputs", fmt::format("{} rejected", count)};
    case invalid_input_accepted:
      return {subject, "is not rejected by any validator"};
    case no_solution:
      return {"solution",
              "there is none that runs here; name one after the problem's folder, or put it among "
              "the accepted"};
    case no_declared_verdict:
      return {subject, "has no verdict under 'wrong:' in problem.yaml"};
    case not_built:
      if (status == Finding::Status::skipped) return {subject, describe(failure)};
      return {subject, fmt::format("{}: {}", name_of(failure.verdict()), describe(failure))};
    case not_judged:
      return {subject, verdict_on_test(result)};
    case verdict_not_permitted:
      return {subject, fmt::format("should get only {}, but got {}",
                                   either_of(expectation.permitted), verdict_on_test(result))};
    case verdict_never_given:
      return {subject, fmt::format("should get {}, but no test catches it",
                                   either_of(expectation.required))};
    case message_never_given:
      return {subject, fmt::format("no test's message contains '{}'", expectation.message)};
    case wrong_overall_verdict:
      return {subject, fmt::format("should get {}, but got {} with a score of {}{}",
                                   either_of(expectation.overall), name_of(mark.verdict),
                                   format_score(mark.score), first_failure)};
    case wrong_score: {
      const auto [least, most] = expectation.score.value_or(std::pair(0.0, 0.0));
      return {subject, fmt::format("should score {}{}{}, but scores {}{}", format_score(least),
                                   least == most ? "" : " to " + format_score(most),
                                   text.empty() ? "" : " in " + text, format_score(mark.score),
                                   first_failure)};
    }
    case not_partial:
      return {subject, fmt::format("should get a part of the points, but scores all {}",
                                   format_score(mark.score))};
    case not_full_score:
      return {subject, fmt::format("is filed as right, but scores only {}{}",
                                   score_out_of(mark.score, max_score), first_failure)};
    case scored:
      return {
          subject,
          fmt::format("{}, scores {}{}", name_of(mark.verdict), score_out_of(mark.score, max_score),
                      result.accepted()
                          ? ""
                          : fmt::format(", first {} on {}", name_of(result.verdict), result.test))};
    case close_to_time_limit:
      return {"time limit", fmt::format("{} needs {} of {} on {}; {} would be safer", text,
                                        format_duration(result.usage.cpu), format_duration(limit),
                                        result.test, format_duration(time))};
    case too_slow_narrowly:
      return {
          subject,
          fmt::format("is too slow only narrowly: it should need over {} times the limit", margin)};
    case always_accepted:
      return {subject,
              fmt::format("AC on {}, at most {}", count_of(count, "test"), format_duration(time))};
    case caught:
      return {subject, fmt::format("{}, caught by {}{}", name_of(result.verdict), result.test,
                                   count > 1 ? fmt::format(" and {} more", count - 1) : "")};
    case answer_rejected:
      return {subject, "the checker rejects its answer file: " + describe(result)};
    case no_answer_to_damage:
      return {"checker", "no answer file is fit to damage"};
    case damage_accepted:
      return {"checker", "accepts " + text};
    case damage_breaks_checker:
      return {"checker",
              fmt::format("fails on {} for {}: {}", text, result.test, describe(result))};
    case damages_rejected:
      return {"checker", fmt::format("rejects {} kinds of damaged answer", count)};
    case output_example:
      break;
  }
  return {subject, fmt::format("{} {}", name_of(result.verdict), describe(result))};
}

}  // namespace

std::string finding_report(const Terminal& terminal, const Finding& finding, size_t width) {
  const Cell marks[] = {{"ok     ", Style::good},
                        {"FAILED ", Style::bad},
                        {"skipped", Style::warning},
                        {"warning", Style::warning}};
  const auto [subject, detail] = line_of(finding);
  const std::string text =
      fmt::format("{}{}\n", trim(detail), finding.is_remembered ? " (remembered)" : "");
  std::vector<Row> rows;
  for (const std::string_view line : split_lines(text))
    rows.push_back({{""}, {""}, {std::string(line)}});
  rows[0][0] = marks[static_cast<int>(finding.status)];
  rows[0][1] = {fmt::format("{:<{}}", subject, width)};
  return terminal.table(rows, "  ");
}

}  // namespace wavefront
