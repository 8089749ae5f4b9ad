// The tests that BAPCtools would make from a package's generators/generators.yaml.
#pragma once

#include "judge/problem/problem.h"

namespace wavefront {

struct PlannedData {
  fs::path folder;  // laid out as data/ would be, with empty files for what is still to be made
  std::map<std::string, Recipe> recipes;  // by the test's name
  std::optional<Source> solution;
};

// Throws Unsupported for a file that needs more of BAPCtools than commands, literal tests, copies,
// counts and includes.
PlannedData plan_data(const Problem& problem);

}  // namespace wavefront
