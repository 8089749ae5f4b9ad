// The errors and warnings in what a C or C++ compiler prints.
#pragma once

#include <string>
#include <vector>

#include "judge/base/text.h"

namespace wavefront {

struct Diagnostic {
  bool is_error;
  std::string file;
  size_t line;
  std::string text;
  std::string flag;  // that turns it on, such as "-Wformat="

  // The compiler is often wrong about it, so it is worth showing only with a failure.
  bool is_doubtful() const { return flag == "-Wmaybe-uninitialized"; }
};

std::vector<Diagnostic> diagnostics_in(std::string_view printed);

// The flags that turn on the warnings that usually mean a bug, and those warnings alone.
Words warning_flags();
std::vector<Diagnostic> likely_bugs_in(std::string_view printed);

// So that the errors are not pushed out of view.
std::string without_warnings(std::string_view printed);

}  // namespace wavefront
