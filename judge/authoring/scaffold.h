// Writes the files that a new problem starts with. Never overwrites one.
#pragma once

#include "judge/authoring/layout.h"
#include "judge/base/units.h"
#include "judge/problem/problem.h"

namespace wavefront {

struct Sample {
  std::string input;
  std::string answer;
};

struct NewProblem {
  std::string title{};
  std::string url{};
  Limits limits{};
  std::string input_file{};
  std::string output_file{};
  bool interactive = false;
  std::vector<Sample> tests{};
  std::string language{};    // empty for the user's usual one
  std::string attempt_at{};  // a problem of the suite, which has the limits and the tests
};

// From the template, unless it exists. Returns its path, and whether it is new.
std::pair<fs::path, bool> write_source(const Layout& layout, const NewProblem& problem);

// For one that `new` has started from its URL: fills in the samples and the limits, where nothing
// has been changed. Returns whether it has.
bool complete_problem(const fs::path& folder, const NewProblem& problem);

// A source from the template, and a folder with problem.yaml and tests/. Returns the source.
fs::path start_problem(const Layout& layout, const NewProblem& problem);

// The same for a problem of the suite, with its statement.
fs::path start_attempt(const Layout& layout, const Problem& original, const std::string& language);

}  // namespace wavefront
