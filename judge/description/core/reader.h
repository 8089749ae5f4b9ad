// Reads an input by its description, and so validates it.
#pragma once

#include "walk.h"

namespace wavefront::spec {

// Lines count, but blank ones and the amount of space do not. Throws Invalid, naming the line.
Values read_input(const Description& description, std::string_view input);

// In units of 10^-decimals. Absent unless it is written plainly, with no more decimals than that.
std::optional<Int> number_in(std::string_view word, int decimals);

}  // namespace wavefront::spec
