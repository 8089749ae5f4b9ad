#pragma once

#include "judge/cli/assignment.h"

namespace wavefront {

// A `judge run` that does the same for one solution on one test.
std::string repeat_command(const Options& options, const Assignment& assignment,
                           const Entrant& entrant, const std::string& tests,
                           const std::string& test);

}  // namespace wavefront
