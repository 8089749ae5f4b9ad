// Stops as soon as either jug holds the target.
#include "../../jugs/reference.h"

int main() { return solve_every_puzzle(Goal::kEitherJug); }
