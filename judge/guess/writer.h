// Writes a structure as a description, with what the samples' values have in common.
#pragma once

#include <span>

#include "judge/guess/structure.h"

namespace wavefront::guess {

// The structure reads every sample.
std::string write_description(const Structure& structure, std::span<const Sample> samples);

}  // namespace wavefront::guess
