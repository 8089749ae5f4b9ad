// An explanation that Ctrl-C skips, while the command goes on to its end.
#pragma once

#include <functional>

#include "judge/explain/explanation.h"

namespace wavefront {

Explanation unless_interrupted(const std::function<Explanation()>& explain);

}  // namespace wavefront
