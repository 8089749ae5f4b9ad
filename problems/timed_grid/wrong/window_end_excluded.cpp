// Takes a cell to be safe again at time b.
#include "../reference.h"

int main() {
  Board board = scan_board();
  board.for_each_cell([&](Cell cell) {
    for (Window& window : board[cell]) --window.last;
  });
  std::printf("%d\n", earliest_arrival(board));
}
