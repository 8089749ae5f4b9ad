// Prints the moves in the order in which the walk back from the target finds them.
#include "../reference.h"

int main() {
  for (Puzzle puzzle; scan_puzzle(puzzle);) {
    const Plan plan = shortest_plan(puzzle, Goal::kEitherJug).value_or(Plan());
    print_plan({plan.rbegin(), plan.rend()});
  }
}
