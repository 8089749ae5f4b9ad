// The input's format and guarantees.
#pragma once

#include "../kit/reader.h"
#include "reference.h"

inline Board read_board(kit::Reader& input) {
  Board board{input.number("n", 1, 100), input.number("m", 1, 100)};
  int windows = input.number("t", 0, input.limit(9998));
  input.end_line();
  for (; windows > 0; --windows, input.end_line()) {
    const Cell cell = input.cell(board.rows(), board.columns());
    input.require_if_strict(cell != kStart && cell != board.last_cell(),
                            "the start and the goal must be safe");
    input.require_if_strict(board[cell].empty(), "the cell is listed twice");
    const int first = input.number("a", 0, 100);
    board[cell].push_back({first, input.number("b", first, 100)});
  }
  input.require(is_safe(board, {kStart, 0}) && earliest_arrival(board) != kNever,
                "no way leads to the goal");
  input.end_input();
  return board;
}
