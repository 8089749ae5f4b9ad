// Makes an edited input fit its description again.
#pragma once

#include "judge/description/core/walk.h"

namespace wavefront::spec {

// Cuts each array to its size and moves each value into its range. Throws Invalid if that is not
// enough.
void repair(const Description& description, Values& values);

// Each value becomes `first` plus the number of distinct values below it.
void replace_by_ranks(std::vector<Int>& values, Int first);

}  // namespace wavefront::spec
