// An explanation for people to read.
#pragma once

#include "judge/explain/explanation.h"
#include "judge/report/terminal.h"

namespace wavefront {

// A sentence for each reason, over its own line of the source.
std::string reasons_report(const Terminal& terminal, const Explanation& explanation);

// The same under a heading. Empty if there is no reason.
std::string explanation_report(const Terminal& terminal, const Explanation& explanation,
                               const std::string& subject);

}  // namespace wavefront
