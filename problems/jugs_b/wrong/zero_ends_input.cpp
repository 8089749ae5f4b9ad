// Takes a target of 0 for the end of the input.
#include "../../jugs/reference.h"

int main() {
  for (Puzzle puzzle; scan_puzzle(puzzle) && puzzle.target != 0;) {
    print_plan(shortest_plan(puzzle, Goal::kJugB).value_or(Plan()));
  }
}
