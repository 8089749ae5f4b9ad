// What the descendants of a process are using right now, from /proc.
#pragma once

#include <sys/types.h>

#include <vector>

#include "judge/base/units.h"

namespace wavefront {

// In order: a tree is as active as its most active thread.
enum class Activity { asleep, waiting_for_disk, runnable };

struct TreeSample {
  Duration cpu{};
  uint64_t memory = 0;
  size_t processes = 0;
  Activity activity = Activity::asleep;
};

std::vector<pid_t> children_of(pid_t process, pid_t thread);

// Leaves out `root` itself, and stops counting after `most_processes`.
TreeSample sample_descendants(pid_t root, size_t most_processes);

}  // namespace wavefront
