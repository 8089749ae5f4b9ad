// Decides, from samples of a running program, when to stop it.
#pragma once

#include <optional>

#include "judge/process/outcome.h"
#include "judge/process/process_tree.h"

namespace wavefront {

class Meter {
 public:
  static constexpr Duration period = 10ms;

  // `patience` is the wall-clock backstop. Only time spent asleep counts towards it: a program
  // that is waiting for a core is runnable, so a busy machine cannot make it too slow.
  Meter(const Limits& limits, Duration patience) : limits_(limits), patience_(patience) {}

  Duration until_due() const { return period - since(sampled_); }
  // Samples the warden's descendants. `excused`: if they sleep, they wait for us or for a partner.
  std::optional<Ending> sample(pid_t warden, bool excused);

  // The highest figures seen, which include children that nobody waited for.
  const Usage& peak() const { return peak_; }
  int samples_asleep_in_a_row() const { return samples_asleep_; }
  void note_awake() { samples_asleep_ = 0; }

 private:
  Limits limits_;
  Duration patience_;
  Clock::time_point sampled_ = Clock::now();
  Usage peak_;
  uint64_t previous_memory_ = 0;
  Duration idle_{};
  int samples_asleep_ = 0;
};

// A program runs a little past its time limit, so that a near miss shows its real time.
inline Duration time_to_stop(const Limits& limits) { return limits.time + limits.time / 4; }

}  // namespace wavefront
