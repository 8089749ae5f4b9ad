#include "judge/process/meter.h"

#include <algorithm>
#include <utility>

namespace wavefront {

std::optional<Ending> Meter::sample(pid_t warden, bool excused) {
  constexpr size_t most_processes = 256;
  // A longer gap means that the judge itself was held up, and says nothing about the program.
  const Duration elapsed = std::min(since(std::exchange(sampled_, Clock::now())), 3 * period);
  const TreeSample now = sample_descendants(warden, most_processes);

  // Between vfork and exec, two processes report the same memory; only a sum that lasts is real.
  const uint64_t previous = std::exchange(previous_memory_, now.memory);
  const uint64_t memory = now.processes > 1 ? std::min(now.memory, previous) : now.memory;
  peak_.memory = std::max(peak_.memory, memory);
  peak_.cpu = std::max(peak_.cpu, now.cpu);

  const bool asleep = now.processes > 0 && now.activity == Activity::asleep;
  samples_asleep_ = asleep ? samples_asleep_ + 1 : 0;
  if (asleep && !excused) idle_ += elapsed;
  // A slow disk is not the program's fault, but a wait in this state can be endless too.
  if (now.activity == Activity::waiting_for_disk) idle_ += elapsed / 4;

  if (peak_.memory > limits_.memory) return Ending::over_memory;
  if (peak_.cpu > time_to_stop(limits_)) return Ending::over_time;
  if (now.processes > most_processes) return Ending::over_processes;
  if (idle_ > patience_) return Ending::idle;
  return std::nullopt;
}

}  // namespace wavefront
