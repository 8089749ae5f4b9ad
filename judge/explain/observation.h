// What a second, watched run of a solution has shown.
#pragma once

#include "judge/explain/explanation.h"
#include "judge/judging/result.h"

namespace wavefront {

struct Snapshot {
  Stack stack;
  bool is_deep = false;  // more calls than were recorded
  probe::Memory memory{};
};

struct Observation {
  Result result;
  Explanation faults{};             // in the order in which they happened
  std::vector<Snapshot> samples{};  // at even intervals
  fs::path binary{};
  std::optional<CacheEntry> files{};  // held, so that the binary stays
};

}  // namespace wavefront
