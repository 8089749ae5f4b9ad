// Looks for the cause of a wrong answer or a crash in C or C++.
#pragma once

#include "judge/explain/incident.h"

namespace wavefront {

// `output` is the file that the ordinary build has written, if the problem has one.
Explanation faults_in(const Incident& incident, const std::string& output);

// Whether a build that `probed_build` has made finds one on the incident's test.
bool finds_fault(const Incident& incident, const Program& probed);

// Where the program, as it was judged, crashes. It may be in Rust too.
Explanation crash_without_checks(const Incident& incident);

// What could have sent a program into an endless loop or recursion, and so past a limit.
Explanation faults_behind_excess(const Incident& incident);

}  // namespace wavefront
