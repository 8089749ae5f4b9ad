// The textbook solution. Its search is in ../jugs/reference.h.
#include "../jugs/reference.h"

int main() { return solve_every_puzzle(Goal::kJugB); }
