// Searches for the simplest structure that reads every sample.
#pragma once

#include <span>

#include "judge/guess/structure.h"

namespace wavefront::guess {

std::optional<Structure> simplest_structure(std::span<const Sample> samples);

}  // namespace wavefront::guess
