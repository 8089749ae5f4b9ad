// The input's format and guarantees.
#pragma once

#include "../kit/reader.h"
#include "reference.h"

// Calls use(board, query) for each query of each case.
template <typename Use>
void read_queries(kit::Reader& input, Use use) {
  int fewest_rows = 1;  // The closing `0 0` cannot come first.
  do {
    const int rows = input.number("n", fewest_rows, 1000);
    const int columns = input.number("m", rows == 0 ? 0 : 1, 999);
    input.require(rows > 0 || columns == 0, "the board has no rows; only \"0 0\" ends the input");
    input.end_line();
    if (rows == 0) break;
    fewest_rows = 0;

    Board board(rows, columns);
    board.for_each_cell([&](Cell cell) {
      board[cell] = input.number("a cell", 0, INT_MAX);
      if (cell.column == columns - 1) input.end_line();
    });
    int queries = input.number("q", 0, input.limit(49));
    input.end_line();
    for (; queries > 0; --queries, input.end_line()) {
      use(board, Query{input.cell(rows, columns), input.cell(rows, columns)});
    }
  } while (!input.at_end());
  input.end_input();
}
