// Breadth-first search over the two jugs' levels. The graph is never built: the neighbours of a
// state are what the six moves make of it. O(A + B) a case.
#pragma once

#include <array>
#include <optional>
#include <queue>
#include <vector>

#include "../kit/scan.h"

struct Levels {
  int a = 0;
  int b = 0;
};

struct Puzzle {
  Levels full;
  int target = 0;
};

enum class Goal { kEitherJug, kJugB };

// The search tries the moves in this order, so a tie goes to the plan that starts with `fill B`.
enum Move { kFillB, kFillA, kEmptyA, kEmptyB, kPourAB, kPourBA };
constexpr std::array kMoves = {kFillB, kFillA, kEmptyA, kEmptyB, kPourAB, kPourBA};
constexpr std::array kMoveNames = {"fill B",  "fill A",   "empty A",
                                   "empty B", "pour A B", "pour B A"};

using Plan = std::vector<Move>;

inline Levels after(Move move, Levels now, Levels full) {
  const int total = now.a + now.b;
  switch (move) {
    case kFillA:
      return {full.a, now.b};
    case kFillB:
      return {now.a, full.b};
    case kEmptyA:
      return {0, now.b};
    case kEmptyB:
      return {now.a, 0};
    case kPourAB:
      return total <= full.b ? Levels{0, total} : Levels{total - full.b, full.b};
    case kPourBA:
      return total <= full.a ? Levels{total, 0} : Levels{full.a, total - full.a};
  }
  return now;
}

inline bool is_solved(Levels now, int target, Goal goal) {
  return now.b == target || (goal == Goal::kEitherJug && now.a == target);
}

// Every move leaves some jug empty or full. The states therefore lie on the rim of the A by B
// rectangle, and this numbers them around it, from 0 for two empty jugs.
inline int state_number(Levels now, Levels full) {
  const int total = now.a + now.b;
  return now.a == 0 || now.b == full.b ? total : 2 * (full.a + full.b) - total;
}

inline std::optional<Plan> shortest_plan(Puzzle puzzle, Goal goal) {
  struct Arrival {
    int from;
    Move move;
  };
  std::vector<std::optional<Arrival>> arrival(2 * (puzzle.full.a + puzzle.full.b));

  for (std::queue<Levels> queue({Levels{}}); !queue.empty(); queue.pop()) {
    const Levels now = queue.front();
    const int state = state_number(now, puzzle.full);
    if (is_solved(now, puzzle.target, goal)) {
      Plan backwards;
      for (auto step = arrival[state]; step; step = arrival[step->from]) {
        backwards.push_back(step->move);
      }
      return Plan(backwards.rbegin(), backwards.rend());
    }
    for (const Move move : kMoves) {
      const Levels next = after(move, now, puzzle.full);
      const int next_state = state_number(next, puzzle.full);
      if (next_state == 0 || arrival[next_state]) continue;
      arrival[next_state] = Arrival{state, move};
      queue.push(next);
    }
  }
  return std::nullopt;
}

// False at the end of the input.
inline bool scan_puzzle(Puzzle& puzzle) {
  puzzle = {{kit::scan_int(), kit::scan_int()}, kit::scan_int()};
  return puzzle.full.a > 0;
}

inline void print_plan(const Plan& plan) {
  for (const Move move : plan) std::puts(kMoveNames[move]);
  std::puts("success");
}

// Returns the exit status.
inline int solve_every_puzzle(Goal goal) {
  for (Puzzle puzzle; scan_puzzle(puzzle);) {
    const std::optional<Plan> plan = shortest_plan(puzzle, goal);
    if (!plan) return 1;
    print_plan(*plan);
  }
  return 0;
}
