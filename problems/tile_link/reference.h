// Breadth-first search over (cell, direction), in order of turns. Going straight is free and joins
// the front of the queue; a turn costs 1 and joins the back. O(cells) a query.
#pragma once

#include <array>
#include <cstdint>
#include <deque>

#include "../kit/grid.h"
#include "../kit/scan.h"

using kit::Cell, kit::Grid;

constexpr int kEmpty = 0;
constexpr int kMostTurns = 2;
constexpr std::uint8_t kTooMany = kMostTurns + 1;

using Board = Grid<int>;

struct Query {
  Cell from;
  Cell to;
};

// For each cell and each of kit::kSteps, the fewest turns of a line that enters it by that step.
using Turns = Grid<std::array<std::uint8_t, 4>>;

// Stops as soon as a line enters `query.to`.
inline Turns fewest_turns(const Board& board, Query query) {
  struct Line {
    Cell end;
    int direction;
    int turns;
  };
  Turns fewest(board.rows(), board.columns(), {kTooMany, kTooMany, kTooMany, kTooMany});
  std::deque<Line> queue;
  for (int direction = 0; direction < 4; ++direction) queue.push_back({query.from, direction, 0});

  while (!queue.empty()) {
    const auto [end, direction, turns] = queue.front();
    queue.pop_front();
    const Cell next = end + kit::kSteps[direction];
    if (!board.contains(next) || fewest[next][direction] <= turns) continue;
    fewest[next][direction] = turns;
    if (next == query.to) break;
    if (board[next] != kEmpty) continue;
    queue.push_front({next, direction, turns});
    if (turns == kMostTurns) continue;
    queue.push_back({next, (direction + 1) % 4, turns + 1});
    queue.push_back({next, (direction + 3) % 4, turns + 1});
  }
  return fewest;
}

inline bool is_pair(const Board& board, Query query) {
  return query.from != query.to && board[query.from] != kEmpty &&
         board[query.from] == board[query.to];
}

inline bool can_link(const Board& board, Query query) {
  if (!is_pair(board, query)) return false;
  const Turns fewest = fewest_turns(board, query);
  for (const int turns : fewest[query.to]) {
    if (turns <= kMostTurns) return true;
  }
  return false;
}

// Prints answer(board, query) for each query of each case of the input.
template <typename Answer>
void answer_every_query(Answer answer) {
  while (const int rows = kit::scan_int()) {
    Board board(rows, kit::scan_int());
    board.for_each_cell([&](Cell cell) { board[cell] = kit::scan_int(); });
    for (int queries = kit::scan_int(); queries > 0; --queries) {
      std::puts(answer(board, Query{kit::scan_cell(), kit::scan_cell()}) ? "YES" : "NO");
    }
  }
}
