// Breadth-first search over (cell, time): the same cell at another time is another state.
// O(cells * the end of the last window).
#pragma once

#include <queue>
#include <vector>

#include "../kit/grid.h"
#include "../kit/scan.h"

using kit::Cell, kit::Grid;

constexpr Cell kStart = {0, 0};
constexpr int kNever = -1;

// Both ends are included.
struct Window {
  int first = 0;
  int last = 0;
};

// The times at which each cell is deadly.
using Board = Grid<std::vector<Window>>;

struct State {
  Cell cell;
  int time = 0;
};

inline Board scan_board() {
  Board board{kit::scan_int(), kit::scan_int()};
  for (int windows = kit::scan_int(); windows > 0; --windows) {
    const Cell cell = kit::scan_cell();
    board[cell].push_back({kit::scan_int(), kit::scan_int()});
  }
  return board;
}

inline bool is_safe(const Board& board, State state) {
  if (!board.contains(state.cell)) return false;
  for (const Window window : board[state.cell]) {
    if (window.first <= state.time && state.time <= window.last) return false;
  }
  return true;
}

// The time from which every cell stays safe.
inline int calm_time(const Board& board) {
  int calm = 0;
  board.for_each_cell([&](Cell cell) {
    for (const Window window : board[cell]) {
      if (window.last >= calm) calm = window.last + 1;
    }
  });
  return calm;
}

// The earliest time at the last cell, or kNever. Tells `observe` of each state that it visits.
template <typename Observer>
int earliest_arrival(const Board& board, Observer observe) {
  const int calm = calm_time(board);
  // States enter the queue in order of time, so a cell's latest time stands for the visited set.
  Grid<int> latest(board.rows(), board.columns(), kNever);
  latest[kStart] = 0;
  for (std::queue<State> queue({State{kStart, 0}}); !queue.empty(); queue.pop()) {
    const State now = queue.front();
    observe(now);
    if (now.cell == board.last_cell()) return now.time;
    for (const Cell step : kit::kSteps) {
      const State next = {now.cell + step, now.time + 1};
      if (!is_safe(board, next)) continue;
      // Once the board is calm, coming back to a cell later gains nothing.
      if (latest[next.cell] == next.time || latest[next.cell] >= calm) continue;
      latest[next.cell] = next.time;
      queue.push(next);
    }
  }
  return kNever;
}

inline int earliest_arrival(const Board& board) {
  return earliest_arrival(board, [](State) {});
}
