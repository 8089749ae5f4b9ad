// Builds a C, C++ or Rust solution again with the probe in it, and runs it.
#pragma once

#include "judge/explain/incident.h"
#include "judge/explain/observation.h"

namespace wavefront {

enum class Checks {
  none,      // optimised as it was judged
  thorough,  // unoptimised, with the library's debug mode, which is too slow for a large test
  quick,
};

// For a debugger: the thorough checks with their own reports, and no probe.
Words debugger_flags();

Program probed_build(const Incident& incident, Checks checks);

// Only the faults' lines are looked up, which is quicker where there is none.
Observation faults_of_run(const Incident& incident, const Program& probed, Limits limits);

Observation probed_run(const Incident& incident, Checks checks, Limits limits,
                       const std::string& kept_output = "");

}  // namespace wavefront
