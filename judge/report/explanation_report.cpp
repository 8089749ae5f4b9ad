#include "judge/report/explanation_report.h"

#include "judge/explain/own_code.h"
#include "judge/report/reason_wording.h"
#include "judge/report/text_report.h"

namespace wavefront {
namespace {

std::string marked_line(const Terminal& terminal, const Place& place, size_t context) {
  const Words lines = lines_of_source(place.file);
  std::string text;
  for (size_t number = place.line - std::min(context, place.line - 1);
       number <= std::min(place.line + context, lines.size()); ++number) {
    const bool is_marked = number == place.line;
    std::string line = excerpt(replace_all(lines[number - 1], "\t", "    "), 1, 160);
    line = fmt::format("{}{:>5} | {}", is_marked ? '>' : ' ', number, line);
    line.erase(line.find_last_not_of(" \n") + 1);
    text += "  " + terminal.paint(is_marked ? Style::strong : Style::faint, line) + '\n';
  }
  return text;
}

// The line in a helper says little without the line that called it.
std::string callers_of(const Terminal& terminal, const Stack& stack) {
  Words callers;
  for (const Place& place : stack) {
    const std::string name = describe(place);
    if (callers.size() < 3 && !place.is_at(stack[0]) && !is_among(name, callers))
      callers.push_back(name);
  }
  if (callers.empty()) return "";
  return "    " +
         terminal.paint(Style::faint,
                        fmt::format("called from {}", fmt::join(callers, ", from "))) +
         '\n';
}

}  // namespace

std::string reasons_report(const Terminal& terminal, const Explanation& explanation) {
  std::string text;
  for (const Reason& reason : explanation) {
    const bool is_minor = reason.as<Diagnostic>() || reason.as<HotLine>() || !reason.is_cause();
    const std::string where =
        reason.stack.empty() ? "" : terminal.paint(Style::strong, describe(reason.stack[0])) + ": ";
    text += where +
            terminal.paint(reason.is_cause() ? Style::plain : Style::faint, describe(reason)) +
            '\n';
    if (!reason.stack.empty())
      text += marked_line(terminal, reason.stack[0], is_minor ? 0 : 1) +
              callers_of(terminal, reason.stack);
    if (const auto* const failing = reason.as<FailingCase>()) {
      text += exhibits_report(terminal, {{"input", failing->input},
                                         {"expected", failing->expected},
                                         {"output", failing->output}});
    }
  }
  return text;
}

std::string explanation_report(const Terminal& terminal, const Explanation& explanation,
                               const std::string& subject) {
  if (explanation.empty()) return "";
  return fmt::format("\n{}\n{}",
                     terminal.paint(Style::warning, "Why " + printable_line(subject) + " failed:"),
                     indented(reasons_report(terminal, explanation), "  "));
}

}  // namespace wavefront
