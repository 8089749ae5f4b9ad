// Multi-source breadth-first search: one search that starts from every depot at once. O(cells).
#pragma once

#include <queue>
#include <vector>

#include "../kit/grid.h"
#include "../kit/scan.h"

using kit::Cell, kit::Grid;

constexpr int kUnreached = -1;

struct Customer {
  Cell cell;
  int order = 0;
};

struct City {
  int side = 0;
  std::vector<Cell> depots;
  std::vector<Customer> customers;
  std::vector<Cell> blocks;
};

inline City scan_city() {
  City city;
  city.side = kit::scan_int();
  city.depots.resize(kit::scan_int());
  city.customers.resize(kit::scan_int());
  city.blocks.resize(kit::scan_int());
  for (Cell& depot : city.depots) depot = kit::scan_cell();
  for (Customer& customer : city.customers) customer = {kit::scan_cell(), kit::scan_int()};
  for (Cell& block : city.blocks) block = kit::scan_cell();
  return city;
}

inline Grid<bool> blocked_cells(const City& city) {
  Grid<bool> blocked(city.side, city.side);
  for (const Cell block : city.blocks) blocked[block] = true;
  return blocked;
}

// All depots enter the queue at distance 0, so the first wave to reach a cell is the nearest's.
inline Grid<int> distances_to_depots(const City& city) {
  const Grid<bool> blocked = blocked_cells(city);
  Grid<int> distance(city.side, city.side, kUnreached);
  std::queue<Cell> queue;
  const auto reach = [&](Cell cell, int steps) {
    if (distance[cell] != kUnreached) return;
    distance[cell] = steps;
    queue.push(cell);
  };

  for (const Cell depot : city.depots) reach(depot, 0);
  for (; !queue.empty(); queue.pop()) {
    for (const Cell step : kit::kSteps) {
      const Cell next = queue.front() + step;
      if (blocked.contains(next) && !blocked[next]) reach(next, distance[queue.front()] + 1);
    }
  }
  return distance;
}

inline long long total_cost(const City& city, const Grid<int>& distance) {
  long long cost = 0;
  for (const auto& [cell, order] : city.customers) {
    cost += static_cast<long long>(order) * distance[cell];
  }
  return cost;
}
