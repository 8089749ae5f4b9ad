// Reads a Polygon package, with or without its generated tests.
#pragma once

#include "judge/problem/problem.h"

namespace wavefront {

bool is_polygon_package(const fs::path& folder);
Problem load_polygon_package(const fs::path& folder);

}  // namespace wavefront
