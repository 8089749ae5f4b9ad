// Runs a solution under gdb, outside the sandbox.
#pragma once

#include "judge/judging/prepared_problem.h"

namespace wavefront {

// The submission as it has to be built for that. Throws if gdb could not run it.
Submission for_debugger(Submission submission);

// With no test, the program reads from the terminal. Returns when the user has left gdb.
void debug(const PreparedProblem& prepared, const Program& program, const Test* test);

}  // namespace wavefront
