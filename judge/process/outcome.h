// How a run ended and what it used.
#pragma once

#include <string>

#include "judge/base/units.h"
#include "judge/sandbox/denial.h"

namespace wavefront {

enum class Ending {
  exited,
  signalled,
  over_time,
  idle,  // slept or waited for too long
  over_memory,
  over_output,
  over_scratch,  // in all its files together
  over_processes,
  dismissed,  // stopped by the caller, within all limits
};

struct Usage {
  Duration cpu{};
  Duration wall{};
  uint64_t memory = 0;
};

inline Usage most_of(const Usage& left, const Usage& right) {
  return {std::max(left.cpu, right.cpu), std::max(left.wall, right.wall),
          std::max(left.memory, right.memory)};
}

struct Termination {
  Ending ending = Ending::exited;
  int code = 0;  // the exit status or the signal
  Usage usage;
  Limits limits;
  uint64_t refused_memory = 0;  // a single request that the machine could not meet

  bool exited_with(int status) const { return ending == Ending::exited && code == status; }
  bool succeeded() const { return exited_with(0); }
  bool was_killed_by(int signal) const { return ending == Ending::signalled && code == signal; }
  bool ended_by_itself() const { return ending == Ending::exited || ending == Ending::signalled; }
  // Completes a sentence that starts with the program: "exited with status 3".
  std::string describe() const;
};

struct Outcome : Termination {
  std::string errors;  // the start and the end of standard error
  Journal journal;
  Permissions permissions;

  std::optional<Denial> denial() const { return telling_denial(journal, permissions); }
};

// A program may leave files of the output limit, and this much more.
inline constexpr uint64_t scratch_margin = 64 * mib;

}  // namespace wavefront
