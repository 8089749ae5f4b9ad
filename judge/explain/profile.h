// Where the samples say that a run's time and memory went.
#pragma once

#include "judge/explain/incident.h"
#include "judge/explain/observation.h"

namespace wavefront {

// The lines with a tenth of the samples or more, or else the one with the most.
Explanation hot_lines(const std::vector<Snapshot>& samples);

// Of a stack that has grown to that size.
Reason stack_use(const Snapshot& deepest, uint64_t bytes);

Explanation memory_use(const Observation& seen, const Incident& incident);

}  // namespace wavefront
