// The plain search, which gives the generated tests their answers.
#pragma once

#include <queue>

#include "../kit/grid.h"

inline kit::Grid<int> distances_on(int rows, int columns) {
  kit::Grid<int> distance(rows, columns, -1);
  std::queue<kit::Cell> queue({kit::Cell{0, 0}});
  for (distance[{0, 0}] = 0; !queue.empty(); queue.pop()) {
    for (const kit::Cell step : kit::kSteps) {
      const kit::Cell next = queue.front() + step;
      if (!distance.contains(next) || distance[next] >= 0) continue;
      distance[next] = distance[queue.front()] + 1;
      queue.push(next);
    }
  }
  return distance;
}
