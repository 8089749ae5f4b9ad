// The input's format and guarantees, for the validator and the drawing.
#pragma once

#include "../kit/reader.h"

struct Board {
  int rows;
  int columns;
};

inline Board read_board(kit::Reader& input) {
  const Board board{input.number("n", 1, 1000), input.number("m", 1, 1000)};
  input.end_line();
  input.end_input();
  return board;
}
