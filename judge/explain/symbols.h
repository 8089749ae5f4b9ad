// Asks binutils what the addresses in a program mean.
#pragma once

#include <map>
#include <set>

#include "judge/explain/incident.h"

namespace wavefront {

// Each address's own lines. There are several where functions were inlined.
std::map<uint64_t, Stack> stacks_at(const std::set<uint64_t>& addresses, const fs::path& binary,
                                    const Incident& incident);

struct Global {
  std::string name;
  uint64_t bytes;
};

// The largest first.
std::vector<Global> globals_of(const fs::path& binary, const Incident& incident);

}  // namespace wavefront
