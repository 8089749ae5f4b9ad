// Marks cells as visited, not (cell, time), so the player can never pace back and forth.
#include "search.h"

int main() {
  const Board board = scan_board();
  Grid<int> visits(board.rows(), board.columns());
  std::printf("%d\n", search(board, [&](State state) { return visits[state.cell]++ == 0; }));
}
