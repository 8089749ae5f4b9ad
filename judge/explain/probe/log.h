// How the parts of the probe add to its log.
#pragma once

#include <cstdio>

#include "record.h"

namespace wavefront::probe {

inline Fault fault_of(Kind kind) { return {kind, false, 0, -1, {}, {}, {}, {}}; }

inline void set(Text& text, const char* value) { std::snprintf(text, sizeof text, "%s", value); }

// With the calls that led here. A fatal fault ends the program.
void report(const Fault& fault);

[[noreturn]] void report_fatal(const Fault& fault);

}  // namespace wavefront::probe
