// A breadth-first search that leaves the visited set to its caller.
#pragma once

#include "../reference.h"

// is_new(state) decides whether a safe state enters the queue.
template <typename IsNew>
int search(const Board& board, IsNew is_new) {
  for (std::queue<State> queue({State{kStart, 0}}); !queue.empty(); queue.pop()) {
    if (queue.front().cell == board.last_cell()) return queue.front().time;
    for (const Cell step : kit::kSteps) {
      const State next = {queue.front().cell + step, queue.front().time + 1};
      if (is_safe(board, next) && is_new(next)) queue.push(next);
    }
  }
  return kNever;
}
