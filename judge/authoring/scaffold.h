// Writes the files that a new problem starts with. Never overwrites one.
#pragma once

#include "judge/base/file.h"
#include "judge/base/units.h"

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
};

// A contestant's folder: a source from the template, problem.yaml and tests/. Returns the source.
fs::path start_problem(const fs::path& folder, const NewProblem& problem);

}  // namespace wavefront
