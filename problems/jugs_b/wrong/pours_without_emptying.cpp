// Moves a target that it finds in jug A over to jug B without emptying B first.
#include "../../jugs/reference.h"

int main() {
  for (Puzzle puzzle; scan_puzzle(puzzle);) {
    Plan plan = shortest_plan(puzzle, Goal::kEitherJug).value_or(Plan());
    Levels now;
    for (const Move move : plan) now = after(move, now, puzzle.full);
    if (now.b != puzzle.target) plan.push_back(kPourAB);
    print_plan(plan);
  }
}
