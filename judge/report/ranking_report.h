// A class's ranking, for a terminal and for a spreadsheet. Everyone has a result for each problem.
#pragma once

#include "judge/report/sheet.h"
#include "judge/report/terminal.h"

namespace wavefront {

// The table, and below it why a file was not judged, and what the problems are at fault for.
std::string ranking_report(const Terminal& terminal, const Ranking& ranking);

std::string ranking_csv(const Ranking& ranking);

}  // namespace wavefront
