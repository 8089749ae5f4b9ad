// The textbook solution. Its search is in reference.h.
#include "reference.h"

int main() { return solve_every_puzzle(Goal::kEitherJug); }
