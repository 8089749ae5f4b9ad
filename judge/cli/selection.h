// Which tests a run judges: --test, then --shard.
#pragma once

#include "judge/cli/assignment.h"

namespace wavefront {

// The chosen tests of each assignment. Throws for a name that matches nothing.
std::vector<std::vector<Test>> select_tests(const Options& options,
                                            const std::vector<Assignment>& assignments);

}  // namespace wavefront
