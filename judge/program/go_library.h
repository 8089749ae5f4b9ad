// Since Go 1.20, the standard library is compiled on first use, which is most of a build's time.
#pragma once

#include "judge/program/compilation.h"

namespace wavefront {

// Starts the compilation's own Go cache as a copy of one that has the usual packages.
void provide_go_library(const fs::path& go, BuildOrder order, Compilation& compilation);

}  // namespace wavefront
