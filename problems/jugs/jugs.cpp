// Prints shortest plans that leave the target in either jug. The method is in jugs.h.
#include "jugs.h"

int main() {
  wavefront::solve_every_case(wavefront::kEitherJug);
  return 0;
}
