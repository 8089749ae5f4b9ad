// How work is spread over the machine, and who is told of its progress.
#pragma once

#include <functional>
#include <string_view>

#include "judge/base/units.h"

namespace wavefront {

enum class Step {
  preparing,
  timing,
  pruning,
  building,
  testing,
  explaining,
  validating,
  trying_checker,
  searching,
  measuring,
  shrinking
};

struct Progress {
  Step step;
  std::string_view problem{};
  std::string_view subject{};  // the submission or the test
  size_t done = 0;             // runs, inputs tried, or bytes left
  size_t total = 0;
  Duration elapsed{};
};

struct Schedule {
  int jobs = 1;
  bool stop_at_first_failure = false;
  std::function<void(const Progress&)> progress = [](const Progress&) {};  // from any thread
  bool shows_every_test = false;     // so every result keeps its evidence
  bool checks_expectations = false;  // so no test is skipped that one of them speaks of
};

}  // namespace wavefront
