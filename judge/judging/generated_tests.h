// Makes the tests that are given as recipes, and keeps them in the cache.
#pragma once

#include "judge/base/error.h"
#include "judge/problem/problem.h"
#include "judge/program/cache.h"

namespace wavefront {

struct HashMismatch : Error {
  using Error::Error;
};

// Fills in their files' paths, which stay valid while the returned entries are held. The answers
// come from the reference. Throws if an input is not the one that its hash pins.
std::vector<CacheEntry> generate_tests(Problem& problem, int jobs);

}  // namespace wavefront
