// Prints shortest plans that leave the target in jug B. The method is in ../jugs/jugs.h.
#include "../jugs/jugs.h"

int main() {
  wavefront::solve_every_case(wavefront::kJugB);
  return 0;
}
