// Shows that a problem is sound: inputs valid, right solutions accepted, wrong ones caught.
#pragma once

#include "judge/judging/prepared_problem.h"
#include "judge/verify/finding.h"

namespace wavefront {

void verify(const Problem& problem, Schedule schedule, const FindingSink& tell);

// Whether verify reports it as a failure.
bool makes_unsound(const Note& note);

}  // namespace wavefront
