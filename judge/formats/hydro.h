// Reads Hydro's test data with its config.yaml, or a problem as Hydro exports it.
#pragma once

#include "judge/problem/problem.h"

namespace wavefront {

bool is_hydro_problem(const fs::path& folder);
Problem load_hydro_problem(const fs::path& folder);

}  // namespace wavefront
