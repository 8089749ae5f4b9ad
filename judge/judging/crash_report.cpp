#include "judge/judging/crash_report.h"

#include <algorithm>

namespace wavefront {
namespace {

constexpr size_t nowhere = std::string_view::npos;

Words lines_of(std::string_view text) {
  const std::vector<std::string_view> lines = split_lines(text);
  return {lines.begin(), lines.end()};
}

std::string after(std::string_view text, std::string_view mark) {
  const size_t at = text.find(mark);
  return std::string(at == nowhere ? text : text.substr(at + mark.size()));
}

std::optional<CrashReport> python_traceback(std::string_view errors) {
  const size_t start = errors.rfind("Traceback (most recent call last):\n");
  if (start == nowhere) return std::nullopt;
  Words lines = lines_of(errors.substr(start));
  const auto exception = std::find_if(lines.begin() + 1, lines.end(), [](const std::string& line) {
    return !line.starts_with(' ');
  });
  return CrashReport{start, exception == lines.end() ? "" : *exception,
                     Words(std::make_reverse_iterator(exception), lines.rend())};
}

std::optional<CrashReport> java_stack_trace(std::string_view errors) {
  const size_t start = errors.rfind("Exception in thread \"");
  if (start == nowhere) return std::nullopt;
  const size_t cause = errors.rfind("\nCaused by: ");
  const bool has_cause = cause != nowhere && cause > start;
  const Words lines = lines_of(errors.substr(has_cause ? cause + 1 : start));
  return CrashReport{start, after(lines[0], has_cause ? ": " : "\" "), lines};
}

// Since Rust 1.73, the message is on the line after the place. A thread's panic makes the one that
// joins it panic too, so the first is the cause.
std::optional<CrashReport> rust_panic(std::string_view errors) {
  const size_t panic = errors.find(" panicked at ");
  const size_t start = panic == nowhere ? nowhere : errors.rfind("thread '", panic);
  if (start == nowhere) return std::nullopt;
  const Words lines = lines_of(errors.substr(start));
  const std::string quoted = after(lines[0], " panicked at '");
  const bool is_on_next_line = lines[0].ends_with(':') && lines.size() > 1;
  return CrashReport{start, is_on_next_line ? lines[1] : quoted.substr(0, quoted.rfind("', ")),
                     lines};
}

std::optional<CrashReport> go_panic(std::string_view errors) {
  const size_t stack = errors.rfind(" [running]:\n");
  if (stack == nowhere) return std::nullopt;
  size_t start = errors.rfind("panic: ", stack);
  if (start == nowhere) start = errors.rfind("fatal error: ", stack);
  if (start == nowhere) return std::nullopt;
  const Words lines = lines_of(errors.substr(start));
  return CrashReport{start, after(lines[0], ": "), lines};
}

// The place, that line of the source, a row of carets, and then the exception.
std::optional<CrashReport> node_exception(std::string_view errors) {
  const size_t carets = errors.rfind("^\n", errors.rfind("\nNode.js v"));
  if (!contains(errors, "\nNode.js v") || carets == nowhere) return std::nullopt;
  size_t start = carets;
  for (int line = 0; line < 3 && start != nowhere && start > 0; ++line)
    start = errors.rfind('\n', start - 1);
  start = start == nowhere || start == 0 ? 0 : start + 1;
  const std::string_view rest = trim(errors.substr(carets + 1));
  return CrashReport{start, std::string(split_lines(rest)[0]), lines_of(errors.substr(start))};
}

std::optional<CrashReport> pascal_error(std::string_view errors) {
  if (const size_t start = errors.rfind("An unhandled exception occurred at $"); start != nowhere) {
    const Words lines = lines_of(errors.substr(start));
    return CrashReport{start, lines.size() > 1 ? lines[1] : "", lines};
  }
  const size_t start = errors.rfind("Runtime error ");
  if (start == nowhere || !contains(errors.substr(start), " at $")) return std::nullopt;
  const Words lines = lines_of(errors.substr(start));
  std::string exception = lines[0].substr(0, lines[0].find(" at $"));
  for (const auto& [number, meaning] : {std::pair{" 2", "a file is not there"},
                                        {" 106", "the input is not a number"},
                                        {" 200", "division by zero"},
                                        {" 201", "an index or a value is out of its range"},
                                        {" 202", "stack overflow"},
                                        {" 203", "out of memory"},
                                        {" 207", "an invalid floating-point operation"},
                                        {" 215", "arithmetic overflow"},
                                        {" 216", "a bad pointer or index"}}) {
    if (exception.ends_with(number)) exception += std::string(": ") + meaning;
  }
  return CrashReport{start, exception, lines};
}

std::optional<CrashReport> native_report(std::string_view errors) {
  for (const std::string_view mark : {"==ERROR: ", ": runtime error: ", "\nIn function:\n"}) {
    if (const size_t at = errors.find(mark); at != nowhere)
      return CrashReport{at == 0 ? 0 : errors.rfind('\n', at - 1) + 1, "", {}};
  }
  return std::nullopt;
}

}  // namespace

std::optional<CrashReport> crash_report_in(std::string_view errors) {
  for (const auto read : {python_traceback, java_stack_trace, rust_panic, go_panic, node_exception,
                          pascal_error, native_report}) {
    if (auto report = read(errors)) return report;
  }
  return std::nullopt;
}

std::string abridged_errors(std::string_view errors, const std::optional<CrashReport>& crash) {
  if (!crash) return abridged(errors, 10, 10);
  return abridged(errors.substr(0, crash->start), 4, 6) +
         abridged(errors.substr(crash->start), 14, 8);
}

}  // namespace wavefront
