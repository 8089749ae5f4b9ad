// Lets the player stand still.
#include "../reference.h"

int main() {
  const Board board = scan_board();
  Grid<int> latest(board.rows(), board.columns());
  std::queue<State> queue({State{kStart, 0}});
  for (; queue.front().cell != board.last_cell(); queue.pop()) {
    for (const Cell step : {Cell{0, 0}, {1, 0}, {0, -1}, {-1, 0}, {0, 1}}) {
      const State next = {queue.front().cell + step, queue.front().time + 1};
      if (!is_safe(board, next) || latest[next.cell] == next.time) continue;
      latest[next.cell] = next.time;
      queue.push(next);
    }
  }
  std::printf("%d\n", queue.front().time);
}
