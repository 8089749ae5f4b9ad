// Breadth-first search with a queue, then a walk back to recover the path. O(cells).
#pragma once

#include <queue>
#include <vector>

#include "../kit/grid.h"
#include "../kit/scan.h"

using kit::Cell, kit::Grid;

constexpr int kSide = 5;
constexpr Cell kStart = {0, 0};
constexpr Cell kGoal = {kSide - 1, kSide - 1};
constexpr int kUnreached = -1;

inline Grid<bool> scan_walls() {
  Grid<bool> wall(kSide, kSide);
  wall.for_each_cell([&](Cell cell) { wall[cell] = kit::scan_int() == 1; });
  return wall;
}

// Cells leave the queue in order of distance, so the first way found to a cell is a shortest.
inline Grid<int> distances_from_start(const Grid<bool>& wall) {
  Grid<int> distance(kSide, kSide, kUnreached);
  distance[kStart] = 0;
  for (std::queue<Cell> queue({kStart}); !queue.empty(); queue.pop()) {
    for (const Cell step : kit::kSteps) {
      const Cell next = queue.front() + step;
      if (!wall.contains(next) || wall[next] || distance[next] != kUnreached) continue;
      distance[next] = distance[queue.front()] + 1;
      queue.push(next);
    }
  }
  return distance;
}

// Every reached cell but the start has a neighbour that is one step nearer to the start.
inline std::vector<Cell> shortest_path(const Grid<int>& distance) {
  std::vector<Cell> path(distance[kGoal] + 1, kGoal);
  for (int steps = distance[kGoal]; steps > 0; --steps) {
    for (const Cell step : kit::kSteps) {
      path[steps - 1] = path[steps] + step;
      if (distance.contains(path[steps - 1]) && distance[path[steps - 1]] == steps - 1) break;
    }
  }
  return path;
}

inline void print_path(const std::vector<Cell>& path) {
  for (const Cell cell : path) std::printf("(%d, %d)\n", cell.row, cell.column);
}
