// A* with a priority queue: Dijkstra's algorithm, ordered by the time so far plus an estimate of
// the time still to go. O(cells * log(cells)).
#pragma once

#include <algorithm>
#include <climits>
#include <queue>

#include "../kit/grid.h"
#include "../kit/scan.h"

using kit::Cell, kit::Grid;

constexpr char kShip = 'S';
constexpr char kWater = '.';
constexpr char kLand = '#';
constexpr char kBridge = '@';
constexpr int kNever = INT_MAX;

struct Harbour {
  Grid<char> map;
  int bridge_delay = 0;

  Cell start() const {
    Cell ship;
    map.for_each_cell([&](Cell cell) {
      if (map[cell] == kShip) ship = cell;
    });
    return ship;
  }
  bool can_enter(Cell cell) const { return map.contains(cell) && map[cell] != kLand; }
  int time_to_enter(Cell cell) const { return map[cell] == kBridge ? 1 + bridge_delay : 1; }
};

inline Harbour scan_harbour() {
  Harbour harbour{Grid<char>{kit::scan_int(), kit::scan_int()}, kit::scan_int()};
  harbour.map.for_each_cell([&](Cell cell) { harbour.map[cell] = kit::scan_symbol(); });
  return harbour;
}

// The Manhattan distance to the opening, or to the box around them if there are several. No route
// is shorter, and a move changes it by at most 1.
class Estimate {
 public:
  explicit Estimate(const Harbour& harbour) : low_(harbour.map.last_cell()) {
    harbour.map.for_each_cell([&](Cell cell) {
      if (!harbour.map.on_border(cell) || !harbour.can_enter(cell)) return;
      low_ = {std::min(low_.row, cell.row), std::min(low_.column, cell.column)};
      high_ = {std::max(high_.row, cell.row), std::max(high_.column, cell.column)};
    });
  }

  int operator()(Cell cell) const {
    return std::max({0, low_.row - cell.row, cell.row - high_.row}) +
           std::max({0, low_.column - cell.column, cell.column - high_.column});
  }

 private:
  Cell low_;
  Cell high_;
};

struct Candidate {
  int estimated_total;
  int time;
  Cell cell;

  // The queue gives its greatest: the lowest estimate, and among those the one farthest along.
  bool operator<(const Candidate& other) const {
    if (estimated_total != other.estimated_total) return estimated_total > other.estimated_total;
    return time < other.time;
  }
};

// The least time to leave the map, or kNever. Calls observe(cell, time) as it expands each cell.
template <typename Heuristic, typename Observer>
int time_to_leave(const Harbour& harbour, Heuristic estimate, Observer observe) {
  Grid<int> best(harbour.map.rows(), harbour.map.columns(), kNever);
  std::priority_queue<Candidate> queue;
  const auto offer = [&](Cell cell, int time) {
    if (time >= best[cell]) return;
    best[cell] = time;
    queue.push({time + estimate(cell), time, cell});
  };

  offer(harbour.start(), 0);
  while (!queue.empty()) {
    const Candidate now = queue.top();
    queue.pop();
    if (now.time > best[now.cell]) continue;  // A quicker way here was found meanwhile.
    observe(now.cell, now.time);
    if (harbour.map.on_border(now.cell)) return now.time + 1;
    for (const Cell step : kit::kSteps) {
      const Cell next = now.cell + step;
      if (harbour.can_enter(next)) offer(next, now.time + harbour.time_to_enter(next));
    }
  }
  return kNever;
}

inline int time_to_leave(const Harbour& harbour) {
  return time_to_leave(harbour, Estimate(harbour), [](Cell, int) {});
}

// Prints answer(harbour) for each case of the input.
template <typename Answer>
void answer_every_case(Answer answer) {
  for (int cases = kit::scan_int(); cases > 0; --cases) std::printf("%d\n", answer(scan_harbour()));
}
