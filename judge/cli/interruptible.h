// An explanation that Ctrl-C skips, while the command goes on to its end.
#pragma once

#include <functional>

#include "judge/explain/explanation.h"

namespace wavefront {

// For --watch, where a save cancels it and Ctrl-C ends the judge.
Explanation unless_cancelled(const std::function<Explanation()>& explain);

Explanation unless_interrupted(const std::function<Explanation()>& explain);

}  // namespace wavefront
