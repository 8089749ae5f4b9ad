// One plain sentence for each reason why a solution failed.
#pragma once

#include "judge/explain/explanation.h"

namespace wavefront {

// Printable, and without its place.
std::string describe(const Reason& reason);

// "a.cpp:14"
std::string describe(const Place& place);

}  // namespace wavefront
