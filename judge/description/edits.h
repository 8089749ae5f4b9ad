// Simpler forms of an input that still fit its description, so that a tree stays a tree.
#pragma once

#include <functional>

#include "judge/description/core/walk.h"

namespace wavefront::spec {

// Makes its text only when asked, since there are many. That is empty if the edit leads nowhere.
using Edit = std::function<std::string()>;

// Boldest first. The description has to outlive them.
std::vector<Edit> edits_of(const Description& description, Values input);

}  // namespace wavefront::spec
