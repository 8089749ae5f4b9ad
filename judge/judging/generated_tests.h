// Turns declared tests into files. Those given as recipes are made, and kept in the cache.
#pragma once

#include "judge/judging/test_runner.h"

namespace wavefront {

struct HashMismatch : Error {
  using Error::Error;
};

struct ReadyTests {
  std::vector<Test> tests;
  std::vector<std::optional<CacheEntry>> generated;  // held, so that their files stay
};

// The answers come from the reference. Throws if an input is not the one that its hash pins.
ReadyTests make_ready(const Problem& problem, const TestRunner& runner,
                      const std::vector<DeclaredTest>& declared, int jobs, bool afresh = false);

}  // namespace wavefront
