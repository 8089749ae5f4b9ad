// A warden is a small process that starts programs for the judge, one at a time. When a program
// ends, or the judge says stop or dies, it kills and reaps everything that the program started.
//
// It is a process of its own for three reasons. A child's ru_maxrss starts from its parent's, so
// the parent must be small. Only a subreaper inherits detached descendants, and one for each run
// tells whose they are. And something has to outlive a judge that gets SIGKILL.
#pragma once

#include <cstdint>
#include <string_view>

#include "judge/base/units.h"

namespace wavefront {

// In a message, followed by the working folder and the arguments, each ending in NUL. The
// program's three standard streams are attached.
struct StartOrder {
  uint64_t cpu_seconds;
  uint64_t stack_bytes;
  uint64_t file_bytes;
};
inline constexpr size_t max_order_size = 64 * kib;
inline constexpr std::string_view stop_order = "!";

// The one reply to each StartOrder.
struct EndReport {
  int start_error;  // errno, if the program could not be started
  int status;       // as from wait
  Duration cpu;
  Duration wall;
  uint64_t memory;
};

// Serves `channel` until it or `lifeline` is closed.
[[noreturn]] void be_warden(int channel, int lifeline, const char* folder, bool confined);

}  // namespace wavefront
