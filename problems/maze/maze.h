// Breadth-first search from the top left, then a walk back from the bottom right. O(cells).
#ifndef WAVEFRONT_MAZE_MAZE_H_
#define WAVEFRONT_MAZE_MAZE_H_

#include "../common/grid.h"

namespace wavefront {

class Maze {
 public:
  enum { kSide = 5, kLongestPath = kSide * kSide };

  Maze() : grid_(kSide, kSide) { grid_.fill_frame<int>(distance_, kWall); }

  // Every cell, counted from 1, is set before a search.
  void set_wall(int row, int column, bool is_wall) {
    distance_[grid_.index(row, column)] = is_wall ? kWall : kUnreached;
  }

  // Writes the cells of a shortest path and returns their number, or 0 if there is none.
  int find_path(Cell* path) {
    measure_distances();
    int cell = grid_.index(kSide, kSide);
    if (distance_[cell] < 0) return 0;
    const int length = distance_[cell] + 1;
    for (int place = length - 1;; --place, cell = nearer_neighbour(cell)) {
      path[place].row = grid_.row_of(cell);
      path[place].column = grid_.column_of(cell);
      if (place == 0) return length;
    }
  }

 private:
  enum { kWall = -2, kUnreached = -1, kDirections = 4 };

  // Down, left, up, right: the order that breaks ties on the way back.
  int neighbour(int cell, int direction) const {
    const int steps[kDirections] = {grid_.stride(), -1, -grid_.stride(), 1};
    return cell + steps[direction];
  }

  // Cells leave the queue in order of distance, so the first way found to a cell is a shortest.
  void measure_distances() {
    const int start = grid_.index(1, 1);
    if (distance_[start] == kWall) return;
    distance_[start] = 0;
    int queue[kLongestPath] = {start};
    for (int head = 0, tail = 1; head < tail; ++head) {
      for (int direction = 0; direction < kDirections; ++direction) {
        const int next = neighbour(queue[head], direction);
        if (distance_[next] != kUnreached) continue;
        distance_[next] = distance_[queue[head]] + 1;
        queue[tail++] = next;
      }
    }
  }

  // Every reached cell but the start has one.
  int nearer_neighbour(int cell) const {
    int direction = 0;
    while (distance_[neighbour(cell, direction)] != distance_[cell] - 1) ++direction;
    return neighbour(cell, direction);
  }

  Grid grid_;
  int distance_[(kSide + 2) * (kSide + 2)];
};

}  // namespace wavefront

#endif  // WAVEFRONT_MAZE_MAZE_H_
