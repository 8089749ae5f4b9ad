// Reads Luogu's test data with its config.yml.
#pragma once

#include "judge/problem/problem.h"

namespace wavefront {

bool is_luogu_problem(const fs::path& folder);
Problem load_luogu_problem(const fs::path& folder);

}  // namespace wavefront
