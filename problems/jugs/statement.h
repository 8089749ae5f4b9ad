// The input's format and guarantees.
#pragma once

#include <numeric>

#include "../kit/reader.h"
#include "reference.h"

// Calls use(puzzle) for each case.
template <typename Use>
void read_puzzles(kit::Reader& input, Use use) {
  const int largest = input.limit(1000, 1'000'000);
  do {
    const Levels full = {input.number("A", 1, largest), input.number("B", 1, largest)};
    input.require_if_strict(full.a <= full.b, "A is larger than B");
    input.require_if_strict(std::gcd(full.a, full.b) == 1, "A and B are not coprime");
    const int target = input.number("C", 0, input.limit(full.b, largest));
    input.end_line();
    use(Puzzle{full, target});
  } while (!input.at_end());
}
