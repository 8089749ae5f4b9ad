// Reads the data/ folder of an ICPC package, with the settings that its groups pass down.
#pragma once

#include "judge/base/settings.h"
#include "judge/problem/problem.h"

namespace wavefront {

// `validator_flags` is the legacy setting of that name. The problem's checkers must be known.
// Returns the folder that it has read, which is one in the cache if the data is yet to be
// generated.
fs::path read_package_data(Problem& problem, const std::optional<Setting>& validator_flags);

// The default output validator's arguments for these rules, if it can express them.
std::optional<Words> default_validator_arguments(const Comparison& rules);

}  // namespace wavefront
