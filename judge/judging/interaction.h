// Runs a solution and an interactor against each other.
//
// The judge relays their output instead of joining them directly. So it can show the exchange,
// neither is ever killed by SIGPIPE, and the order of events is not left to a race: unless the
// solution has exited normally, the interactor learns that its input has ended only once it has
// read all of it and waits for more. A rejection before that point is the solution's first fault.
#pragma once

#include <functional>

#include "judge/process/process.h"

namespace wavefront {

struct Party {
  Workspace& workspace;
  Launch launch;  // its streams are set by interact
};

struct Interaction {
  Outcome solution;
  Outcome interactor;
  bool interactor_saw_end;  // of the solution's output
  bool both_waited;         // each for the other, until the backstop
  std::string last_lines;   // printable
};

// Relaying more than doubles the time of many quick exchanges. Joined directly, the two leave no
// transcript, and the solution's output is not counted; the judge still decides when a pipe ends.
enum class Wiring { relayed, relayed_unless_chatty, direct };

// Thrown early in a run that would be much faster if it were started again, wired directly.
struct TooChatty {};

// Stops the solution as soon as the interactor ends in a way that `is_final`.
Interaction interact(Party solution, Party interactor, Wiring wiring,
                     const std::function<bool(const Outcome&)>& is_final);

}  // namespace wavefront
