// Reads what the Competitive Programming Helper extension has saved for a source.
#pragma once

#include "judge/problem/problem.h"

namespace wavefront {

// From .cph/.NAME_HASH.prob beside the source. Absent if there is none.
std::optional<Problem> load_cph_problem(const fs::path& source);

}  // namespace wavefront
