// The one test that `show` or `try` is about.
#pragma once

#include "judge/problem/problem.h"
#include "judge/process/supervisor.h"

namespace wavefront {

// One of the problem's tests, one that `stress` has saved, or any file. The answer's path is empty
// if it has none.
DeclaredTest test_named(const Problem& problem, const std::string& name);

// Reads it to its end, into the copy.
DeclaredTest test_from_standard_input(const Problem& problem, const Temporary& copy);

}  // namespace wavefront
