#include "judge/report/stress_report.h"

#include <fmt/format.h>

#include "judge/report/text_report.h"

namespace wavefront {
namespace {

std::string effort_of(const StressReport& report) {
  return fmt::format(
      "{} in {} ({:.0f} a second)", count_of(report.distinct_inputs, "distinct input"),
      format_duration(report.searched), report.distinct_inputs / to_seconds(report.searched));
}

std::string search_summary(const Terminal& terminal, const StressReport& report,
                           bool has_judged_output) {
  std::string text =
      fmt::format("{}: {}\nSizes went up to {}",
                  terminal.paint(Style::good, has_judged_output ? "No failure" : "No crash"),
                  effort_of(report), report.largest_size);
  if (report.reference_was_slow) text += ", where the reference was not too slow";
  if (report.repeats > 0) text += fmt::format("; {} skipped", count_of(report.repeats, "repeat"));
  if (report.discarded > 0)
    text += fmt::format("; {} discarded that the reference or a validator could not take",
                        report.discarded);
  if (!report.largest)
    text += fmt::format("; a longer --for{} may find more",
                        report.reached_max_size ? " or a larger --max-size" : "");
  return text + '\n';
}

// An extrapolation is good to a digit or two.
std::string roughly(Duration time) {
  const double seconds = to_seconds(time);
  if (seconds >= 1e5) return "over a day";
  if (seconds >= 3600) return fmt::format("{:.0f} h", seconds / 3600);
  return seconds >= 200 ? fmt::format("{:.0f} min", seconds / 60)
         : seconds >= 3 ? fmt::format("{:.0f} s", seconds)
                        : format_duration(time);
}

std::string describe(const Growth& growth) {
  const auto& [name, exponent, size, time] = growth;
  const std::string curve = !exponent        ? fmt::format("exponential in {}", name)
                            : *exponent == 1 ? fmt::format("about {0} or {0} log {0}", name)
                                             : fmt::format("about {}^{}", name, *exponent);
  return fmt::format("The time is {}: {} at {} = {}\n", curve, roughly(time), name, size);
}

std::string largest_report(const Terminal& terminal, const LargestRuns& largest,
                           const Limits& limits) {
  std::vector<Row> rows = {{{"largest input", Style::faint},
                            {"CPU", Style::faint, true},
                            {"memory", Style::faint, true}}};
  Usage worst;
  for (const auto& [shape, result] : largest.runs) {
    rows.push_back({{std::string(spec::shape_names[static_cast<int>(shape)])},
                    {format_duration(result.usage.cpu), Style::plain, true},
                    {format_size(result.usage.memory), Style::plain, true},
                    {result.accepted() ? "" : std::string(name_of(result.verdict)), Style::bad}});
    worst = {
        std::max(worst.cpu, result.usage.cpu), {}, std::max(worst.memory, result.usage.memory)};
  }
  const Result& last = largest.runs.back().result;
  return '\n' + terminal.table(rows) +
         (last.accepted() ? "" : failure_report(terminal, last, "the largest input", {})) +
         fmt::format("At worst {} of {}, and {} of {}\n", format_duration(worst.cpu),
                     format_duration(limits.time), format_size(worst.memory),
                     format_size(limits.memory)) +
         (largest.growth ? describe(*largest.growth) : "");
}

std::string counterexample_report(const Terminal& terminal, const StressReport& report,
                                  const Counterexample& found) {
  const Evidence& evidence = *found.result.evidence;
  std::string remark = report.ran_out_of_time ? ", when the time for that ran out" : "";
  if (!report.text_was_shrunk) {
    remark = fmt::format(
        " with the generator alone (arguments {}); a description or a --validator allows more",
        fmt::join(found.generator_arguments, " "));
  }
  return fmt::format(
      "Shrunk from {} to {}{}\n\n{}{}", report.bytes_before_shrinking,
      count_of(found.input.size(), "byte"), remark,
      failure_report(terminal, found.result, "counterexample",
                     {{"input", excerpt(found.input, 40)},
                      {"expected", excerpt(found.answer.value_or(""), 12)},
                      {"output", found.output},
                      {"last lines of the exchange", evidence.exchange},
                      {"standard error", evidence.errors}}),
      report.fails_again ? "" : "It passed when run again, so it may read uninitialised memory.\n");
}

}  // namespace

std::string stress_report(const Terminal& terminal, const StressReport& report,
                          const Limits& limits, bool has_judged_output) {
  std::string text;
  if (report.found && !report.largest && report.distinct_inputs > 0)
    text = "Found a failure after " + effort_of(report) + '\n';
  if (!report.found || report.largest) text = search_summary(terminal, report, has_judged_output);
  if (report.largest) text += largest_report(terminal, *report.largest, limits);
  return report.found ? text + counterexample_report(terminal, report, *report.found) : text;
}

}  // namespace wavefront
