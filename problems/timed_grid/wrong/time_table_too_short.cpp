// Sizes the visited set for times up to 100, where the windows end but the walk does not.
#include "search.h"

int main() {
  const Board board = scan_board();
  std::vector<Grid<int>> visits(101, Grid<int>(board.rows(), board.columns()));
  const auto is_new = [&](State state) { return visits.at(state.time)[state.cell]++ == 0; };
  std::printf("%d\n", search(board, is_new));
}
