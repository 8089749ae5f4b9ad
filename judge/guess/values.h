// Describes the values that have been seen in one place of a structure.
#pragma once

#include "judge/guess/structure.h"

namespace wavefront::guess {

struct Seen {
  std::string_view word;
  const Slots* slots;  // as they were then
  size_t series;       // the same for the values of one array, or of one repeat's rounds
};

using Column = std::vector<Seen>;

// An earlier integer that a bound or a length may name.
struct Known {
  size_t slot;
  std::string name;
  bool is_size;
  bool is_just_before;        // on the same line
  bool counts_these = false;  // rounds, so they are less likely to be indices into it
};

enum class Role { single, size, in_rounds, array, unordered };

// Empty unless all are.
std::vector<Int> integers_in(const Column& column);

// What follows the colon: the range or the alphabet, with every property that all the values share.
std::string describe_values(const Column& column, const std::vector<Known>& known, Role role);

// The size whose value is the length of each.
const Known* length_of(const Column& column, const std::vector<Known>& known);

// A small factor of every size, or of every text's length, if that is unlikely to be chance;
// else 1.
Int common_factor(const Column& column);

// "[.#] one S", if the column's series are the rows of grids.
std::string describe_cells(const Column& column);

}  // namespace wavefront::guess
