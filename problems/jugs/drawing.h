// Draws the jugs after each move of a shortest plan, or of the solution's own.
#pragma once

#include "../kit/drawing.h"
#include "replay.h"

inline kit::Chart chart_plan(Puzzle puzzle, Goal goal, const Plan& shortest, kit::Output* output) {
  kit::Chart chart;
  chart.capacities = {puzzle.full.a, puzzle.full.b};
  chart.add("start", {0, 0});
  Levels now = {0, 0};
  const auto add_move = [&](Move move) {
    now = after(move, now, puzzle.full);
    chart.add(kMoveNames[move], {now.a, now.b});
  };

  kit::Fault fault;
  if (output) {
    fault = replay_plan(puzzle, goal, *output, add_move);
    const std::string moves = kit::counted(chart.steps.back().number, "move");
    chart.caption = {
        fault ? kit::Note{"Wrong: " + *fault, kit::Tone::kWrong}
              : kit::Note{"The solution gets there in " + moves + '.', kit::Tone::kRight}};
  } else {
    for (const Move move : shortest) add_move(move);
  }
  chart.steps.back().tone = fault ? kit::Tone::kWrong : kit::Tone::kRight;
  return chart;
}

template <Goal kGoal>
kit::Canvas draw_plans(kit::Reader& input, kit::Output* output) {
  kit::Canvas canvas;
  canvas.notes = {{"Jug A (left) and jug B (right) after each move", kit::Tone::kStrong}};
  kit::Selection cases(3);
  read_puzzles(input, [&](Puzzle puzzle) {
    // After a fault, nothing says where the solution's next plan starts.
    if (cases.found_wrong() || !cases.may_take(output)) return cases.skip();
    Plan shortest;
    if (!find_shortest_plan(puzzle, kGoal, shortest)) input.fail("no plan reaches the target");

    kit::Chart chart = chart_plan(puzzle, kGoal, shortest, output);
    chart.caption.insert(
        chart.caption.begin(),
        {"Case " + cases.number() + ": jugs of " + std::to_string(puzzle.full.a) + " and " +
         std::to_string(puzzle.full.b) + ", target " + describe_target(puzzle, kGoal) +
         ". A shortest plan has " + kit::counted(shortest.size(), "move") + '.'});
    if (cases.take(chart.steps.back().tone == kit::Tone::kWrong)) {
      canvas.charts.push_back(chart);
      cases.spend(static_cast<int>(chart.steps.size()));
    }
  });
  cases.note_cut(canvas, "cases");
  if (cases.has_read_all()) kit::note_left_over(canvas, output);
  return canvas;
}
