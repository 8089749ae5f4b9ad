// Reads the submissions/ folder of an ICPC package, and what is expected of each submission.
#pragma once

#include "judge/problem/problem.h"

namespace wavefront {

std::vector<Submission> read_package_submissions(const fs::path& folder, bool legacy);

// Whether the path, or a folder above it, matches a pattern with * and {a,b}.
bool matches_glob(const std::string& pattern, const std::string& path);

}  // namespace wavefront
