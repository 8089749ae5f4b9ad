// How work is spread over the machine, and who is told of its progress.
#pragma once

#include <functional>
#include <optional>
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
  shrinking,
  grading
};

struct Progress {
  Step step;
  std::string_view problem{};
  std::string_view subject{};  // the submission or the test
  size_t done = 0;             // runs, inputs tried, or bytes left
  size_t total = 0;
  Duration elapsed{};
};

struct Result;

struct Remembering {
  std::function<std::string(const Result&)> message_of;
  bool starts_afresh = false;
};

// What becomes of a run that has ended a little over the time limit.
enum class NearMiss { stands, is_not_remembered, is_tried_again };

struct Schedule {
  int jobs = 1;
  bool stop_at_first_failure = false;
  std::function<void(const Progress&)> progress = [](const Progress&) {};  // from any thread
  bool shows_every_test = false;  // so every result keeps its evidence
  // So the tests that are run are those that can show whether a submission meets them.
  bool checks_expectations = false;
  bool runs_every_test = false;
  std::optional<Remembering> remembering{};
  NearMiss near_miss = NearMiss::stands;
};

}  // namespace wavefront
