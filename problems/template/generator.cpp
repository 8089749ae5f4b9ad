// The size is the board's larger side. Add a shape for each kind of input worth testing.
#include "../kit/generator.h"

namespace {

constexpr int kLargestSide = 1000;

void any(kit::Random& random, int size) {
  const int rows = kit::random_side(random, size, 1, kLargestSide);
  const int columns = kit::random_side(random, size, 1, kLargestSide);
  std::printf("%d %d\n", rows, columns);
}

}  // namespace

int main(int argc, char** argv) {
  return kit::generator_main(argc, argv, kLargestSide, {{"any", any}});
}
