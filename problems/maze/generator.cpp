// Mazes are always 5 by 5, so the size changes nothing.
#include "../kit/generator.h"

#include "reference.h"

namespace {

using kit::Random;

void print_maze(Random& random, int wall_percent, int fewest_steps) {
  Grid<bool> wall(kSide, kSide);
  do {
    wall.for_each_cell([&](Cell cell) {
      wall[cell] = cell != kStart && cell != kGoal && random.percent(wall_percent);
    });
  } while (distances_from_start(wall)[kGoal] < fewest_steps);
  kit::print_numbers(wall);
}

void open(Random& random, int) { print_maze(random, 10, 8); }
void dense(Random& random, int) { print_maze(random, 45, 8); }
void detour(Random& random, int) { print_maze(random, 35, 10); }
void corridor(Random& random, int) { print_maze(random, 35, 12); }

}  // namespace

int main(int argc, char** argv) {
  return kit::generator_main(
      argc, argv, kSide,
      {{"open", open}, {"dense", dense}, {"detour", detour}, {"corridor", corridor}});
}
