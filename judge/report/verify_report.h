#pragma once

#include "judge/report/terminal.h"
#include "judge/verify/finding.h"

namespace wavefront {

// One row, of which the subject takes at least `width` columns.
std::string finding_report(const Terminal& terminal, const Finding& finding, size_t width);

}  // namespace wavefront
