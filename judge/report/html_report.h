// Results as self-contained web pages, from the templates in pages/.
#pragma once

#include "judge/report/sheet.h"

namespace wavefront {

// With every detail. `pictures` are SVG texts, by the problem's name.
std::string scoreboard_page(const Sheet& sheet, const Ranking& ranking,
                            const std::map<std::string, std::string>& pictures = {});

// With nothing about the others, and of a test that is no sample only its verdict and figures.
std::string contestant_page(const Sheet& sheet, const Standing& standing);

}  // namespace wavefront
