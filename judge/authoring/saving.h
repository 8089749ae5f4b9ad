// Saves an input, from `stress` or `try`, as an ordinary test.
#pragma once

#include "judge/problem/problem.h"

namespace wavefront {

// Beside the user's own tests, where the next `judge run` finds them, but never in a suite or a
// package, whose data belongs to its setter.
fs::path folder_for_new_tests(const Problem& problem);

// A path without an extension. `wanted` is a folder, a test's path with or without ".in", or empty.
fs::path place_for_new_test(const std::string& name, const std::string& wanted,
                            const Problem& problem, const fs::path& solution);

struct NewTest {
  std::string input;
  std::optional<std::string> answer;
};

// Takes the first free name of PLACE, PLACE-2, PLACE-3, ... and returns it.
fs::path save_test(const NewTest& test, const fs::path& place);

}  // namespace wavefront
