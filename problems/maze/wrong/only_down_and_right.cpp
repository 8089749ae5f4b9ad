// Assumes that a shortest path never goes up or left.
#include "../reference.h"

int main() {
  const Grid<bool> wall = scan_walls();
  Grid<int> distance(kSide, kSide, kUnreached);
  const auto reached = [&](Cell cell) { return wall.contains(cell) && distance[cell] >= 0; };
  wall.for_each_cell([&](Cell cell) {
    const bool entered = cell == kStart || reached(cell - Cell{1, 0}) || reached(cell - Cell{0, 1});
    if (entered && !wall[cell]) distance[cell] = cell.row + cell.column;
  });
  print_path(shortest_path(distance));
}
