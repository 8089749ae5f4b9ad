// What a stress test yields.
#pragma once

#include "judge/description/generator.h"
#include "judge/judging/result.h"

namespace wavefront {

struct Counterexample {
  std::string input;
  std::optional<std::string> answer;  // absent without a reference
  std::string output;                 // its start, printable
  Result result;
  Words generator_arguments{};  // of the input that it is, or was shrunk from
};

// The time as a power of the main size.
struct Growth {
  std::string variable;
  std::optional<double> exponent;  // absent if it is steeper than any that a contest has
  spec::Int size;                  // the largest; if it is that steep, the last that was in time
  Duration time;                   // at that size, measured or extrapolated
};

struct LargestRuns {
  struct Run {
    spec::Shape shape;
    Result result;
  };

  std::vector<Run> runs;  // up to the first that fails
  std::optional<Growth> growth;
};

struct StressReport {
  size_t distinct_inputs = 0;  // that were judged
  size_t repeats = 0;          // that were skipped
  size_t discarded = 0;        // since the reference or a validator could not take them
  uint64_t largest_size = 0;
  bool reached_max_size = false;
  bool reference_was_slow = false;  // so the larger sizes were left out
  Duration searched{};
  std::optional<LargestRuns> largest;

  std::optional<Counterexample> found;
  size_t bytes_before_shrinking = 0;
  bool text_was_shrunk = false;  // false without a validator or a description
  bool ran_out_of_time = false;  // while shrinking
  bool fails_again = true;
};

}  // namespace wavefront
