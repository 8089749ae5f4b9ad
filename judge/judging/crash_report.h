// What a language's runtime prints when a program dies: a traceback, a panic, a sanitizer's report.
#pragma once

#include <optional>
#include <string>

#include "judge/base/text.h"

namespace wavefront {

struct CrashReport {
  size_t start;           // within standard error; the program's own prints come before it
  std::string exception;  // empty if the report is in no form that we read
  Words frames;           // its lines, the innermost call first
};

// A runtime has no other way to tell these, so this goes by its text.
std::optional<CrashReport> crash_report_in(std::string_view errors);

// The start and the end of the program's own prints, and of the crash report after them.
std::string abridged_errors(std::string_view errors, const std::optional<CrashReport>& crash);

}  // namespace wavefront
