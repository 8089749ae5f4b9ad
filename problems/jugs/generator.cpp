// Serves jugs and jugs_b. The size is the largest jug.
#include "../kit/generator.h"

#include <numeric>

namespace {

using kit::Random;

constexpr int kLargestJug = 1000;

void print_random_puzzles(Random& random, int count, int largest) {
  while (count > 0) {
    const int b = random.between(1, largest);
    const int a = random.between(1, b);
    if (std::gcd(a, b) != 1) continue;
    std::printf("%d %d %d\n", a, b, random.between(0, b));
    --count;
  }
}

void few_cases(Random& random, int size) {
  print_random_puzzles(random, random.between(1, 3), size);
}

void many_cases(Random& random, int size) {
  print_random_puzzles(random, 1 + kit::many_cases(size) / 5, size);
}

void tiny_cases(Random& random, int size) {
  print_random_puzzles(random, kit::many_cases(size), size < 9 ? size : 9);
}

// Jugs that differ by 1 gain one unit in four moves, so half a jug is the farthest target.
void long_plans(Random& random, int size) {
  for (int count = 1 + size / 10; count > 0; --count) {
    const int b = size - random.between(0, size / 20);
    std::printf("%d %d %d\n", b > 1 ? b - 1 : 1, b, b / 2);
  }
}

// Targets of nothing, a full jug A and a full jug B.
void edge_targets(Random& random, int size) {
  for (int count = 1 + size / 10; count > 0;) {
    const int b = kit::random_side(random, size, 1, kLargestJug);
    const int a = random.between(1, b);
    if (std::gcd(a, b) != 1) continue;
    std::printf("%d %d %d\n", a, b, random.pick(std::array{0, a, b}));
    --count;
  }
}

}  // namespace

int main(int argc, char** argv) {
  return kit::generator_main(argc, argv, kLargestJug,
                             {{"few_cases", few_cases},
                              {"many_cases", many_cases},
                              {"tiny_cases", tiny_cases},
                              {"long_plans", long_plans},
                              {"edge_targets", edge_targets}});
}
