// Solves one case instead of reading until the input ends.
#include "../reference.h"

int main() {
  Puzzle puzzle;
  scan_puzzle(puzzle);
  print_plan(shortest_plan(puzzle, Goal::kEitherJug).value_or(Plan()));
}
