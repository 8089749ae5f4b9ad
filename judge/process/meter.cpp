#include "judge/process/meter.h"

#include <algorithm>
#include <utility>

#include "judge/process/scratch.h"

namespace wavefront {

std::optional<Ending> Meter::sample() {
  constexpr size_t most_processes = 256;
  const TreeSample now = sample_descendants(getpid(), most_processes);
  activity_ = now.activity;

  // Between vfork and exec, two processes report the same memory; only a sum that lasts is real.
  const uint64_t previous = std::exchange(previous_memory_, now.memory);
  const uint64_t memory = now.processes > 1 ? std::min(now.memory, previous) : now.memory;
  peak_.memory = std::max(peak_.memory, memory);
  peak_.cpu = std::max(peak_.cpu, now.cpu);

  if (peak_.memory > limits_.memory) return Ending::over_memory;
  // A program runs a little past its time limit, so that a near miss shows its real time.
  if (peak_.cpu > limits_.time * limits_.overrun) return Ending::over_time;
  if (now.processes > most_processes) return Ending::over_processes;
  if (scratch_is_overfull(now.unnamed_files)) return Ending::over_scratch;
  sampled_ = Clock::now();
  return std::nullopt;
}

bool Meter::scratch_is_overfull(uint64_t unnamed_files) const {
  return unnamed_files + (is_tidy(scratch_) ? 0 : disk_use(scratch_)) > scratch_bytes_;
}

}  // namespace wavefront
