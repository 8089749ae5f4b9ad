// Carries out a solution's plans, for the checkers and the drawings. Any plan that ends at the
// target is right, however long.
#pragma once

#include <string>

#include "../kit/output.h"
#include "statement.h"

inline std::optional<Move> move_named(const std::string& name) {
  for (const Move move : kMoves) {
    if (name == kMoveNames[move]) return move;
  }
  return std::nullopt;
}

inline std::string why_no_move(const std::string& line) {
  if (line.empty()) return "the line is blank; print no blank lines, not even between cases";
  kit::Fault slip = kit::slip_of_format(line, "success");
  for (const Move move : kMoves) {
    if (!slip) slip = kit::slip_of_format(line, kMoveNames[move]);
  }
  return slip.value_or("expected a move or \"success\", found \"" + line + '"');
}

inline std::string describe_target(Puzzle puzzle, Goal goal) {
  return std::to_string(puzzle.target) + (goal == kJugB ? " in jug B" : " in either jug");
}

// Reads one plan, and calls observe(move) for each of its moves.
template <typename Observer>
kit::Fault replay_plan(Puzzle puzzle, Goal goal, kit::Output& output, Observer observe) {
  Levels now = {0, 0};
  while (const auto line = output.line()) {
    if (*line == "success") {
      if (is_solved(now, puzzle.target, goal)) return std::nullopt;
      return output.fault("\"success\" with " + std::to_string(now.a) + " in A and " +
                          std::to_string(now.b) + " in B, but the target is " +
                          describe_target(puzzle, goal));
    }
    const auto move = move_named(*line);
    if (!move) return output.fault(why_no_move(*line));
    now = after(*move, now, puzzle.full);
    observe(*move);
  }
  return "the output ends before \"success\"";
}

template <Goal kGoal>
kit::Fault first_fault(kit::Reader& input, kit::Output& output) {
  kit::Fault fault;
  int case_number = 0;
  read_puzzles(input, [&](Puzzle puzzle) {
    if (fault) return;
    ++case_number;
    fault = replay_plan(puzzle, kGoal, output, [](Move) {});
    if (fault) fault = "case " + std::to_string(case_number) + ", " + *fault;
  });
  return fault ? fault : output.expect_end();
}
