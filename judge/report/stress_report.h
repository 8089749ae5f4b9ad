// What a stress test has found, for people to read.
#pragma once

#include "judge/report/terminal.h"
#include "judge/stress/counterexample.h"

namespace wavefront {

std::string stress_report(const Terminal& terminal, const StressReport& report,
                          const Limits& limits, bool has_judged_output);

}  // namespace wavefront
