#include "judge/program/diagnostics.h"

#include <charconv>

namespace wavefront {
namespace {

// "a.cpp:3:10: warning: text [-Wflag]"
std::optional<Diagnostic> diagnostic_on(std::string_view line) {
  if (line.starts_with(' ')) return std::nullopt;  // It quotes the source.
  for (const std::string_view label : {": warning: ", ": error: ", ": fatal error: "}) {
    const size_t at = line.find(label);
    if (at == std::string_view::npos) continue;
    const std::string_view place = line.substr(0, line.rfind(':', at - 1));
    const size_t colon = place.rfind(':');
    size_t number = 0;
    std::from_chars(place.data() + (colon + 1), place.data() + place.size(), number);
    if (colon == std::string_view::npos || number == 0) return std::nullopt;
    const std::string_view text = line.substr(at + label.size());
    const size_t flag = text.ends_with(']') ? text.rfind(" [-W") : std::string_view::npos;
    return Diagnostic{
        label != ": warning: ", std::string(place.substr(0, colon)), number,
        std::string(text.substr(0, flag)),
        flag == text.npos ? "" : std::string(text.substr(flag + 2, text.size() - flag - 3))};
  }
  return std::nullopt;
}

bool is_likely_bug(const Diagnostic& warning) {
  const auto says = [&](std::string_view words) { return contains(warning.text, words); };
  // One flag covers both the slip and the idiom, such as `l + r >> 1`, or %d for a size().
  if (warning.flag == "-Wparentheses") return says("comparison") || says("assignment");
  if (warning.flag.starts_with("-Wformat")) {
    const bool is_same_width = says("long long") && (says("‘long int") || says("‘long unsigned"));
    return (warning.flag == "-Wformat=" || warning.flag == "-Wformat") && !is_same_width &&
           !says("size_t");
  }
  static const Words others = split_words(
      "-Waggressive-loop-optimizations -Warray-bounds -Warray-bounds= -Wdiv-by-zero "
      "-Wdivision-by-zero -Wimplicit-function-declaration -Wint-conversion -Winteger-overflow "
      "-Wmaybe-uninitialized -Woverflow -Wreturn-local-addr -Wreturn-stack-address "
      "-Wshift-count-negative -Wshift-count-overflow -Wshift-overflow= -Wunsequenced");
  return is_among(warning.flag, others) || is_among(warning.flag, warning_flags());
}

}  // namespace

std::vector<Diagnostic> diagnostics_in(std::string_view printed) {
  std::vector<Diagnostic> found;
  for (const std::string_view line : split_lines(printed)) {
    if (auto diagnostic = diagnostic_on(line)) found.push_back(std::move(*diagnostic));
  }
  return found;
}

Words warning_flags() {
  return split_words(
      "-Wempty-body -Wformat -Winit-self -Wmemset-transposed-args -Wparentheses -Wreturn-type "
      "-Wsequence-point -Wsizeof-pointer-memaccess -Wtautological-compare -Wuninitialized");
}

std::vector<Diagnostic> likely_bugs_in(std::string_view printed) {
  std::vector<Diagnostic> found = diagnostics_in(printed);
  std::erase_if(found, [](const Diagnostic& each) { return !is_likely_bug(each); });
  return found;
}

std::string without_warnings(std::string_view printed) {
  std::string kept;
  std::string context;  // such as "In function 'main':", which belongs to what follows
  bool in_warning = false;
  for (const std::string_view line : split_lines(printed)) {
    const std::optional<Diagnostic> diagnostic = diagnostic_on(line);
    const bool continues = line.starts_with(' ') || contains(line, ": note: ");
    if (diagnostic) in_warning = !diagnostic->is_error;
    if (!diagnostic && (!continues || !context.empty())) {
      context.append(line) += '\n';
      continue;
    }
    if (!in_warning) kept.append(context).append(line) += '\n';
    context.clear();
  }
  return kept + context;
}

}  // namespace wavefront
