// Follows a solution's path through the maze, for the checker and the drawing.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <string>

#include "../kit/output.h"
#include "reference.h"

struct Replay {
  std::vector<Cell> path;  // As far as its steps are legal.
  kit::Fault fault;
  Cell fault_cell;
};

inline std::string cell_name(Cell cell) {
  return '(' + std::to_string(cell.row) + ", " + std::to_string(cell.column) + ')';
}

inline std::optional<Cell> cell_named(const std::string& name, const Grid<bool>& wall) {
  std::optional<Cell> found;
  wall.for_each_cell([&](Cell cell) {
    if (cell_name(cell) == name) found = cell;
  });
  return found;
}

inline std::string why_no_cell(const std::string& line, const Grid<bool>& wall) {
  if (line.empty()) return "the line is blank; each line has to be a cell, such as (0, 0)";
  kit::Fault slip;
  wall.for_each_cell([&](Cell cell) {
    if (!slip) slip = kit::slip_of_format(line, cell_name(cell));
  });
  return slip.value_or("expected a cell from (0, 0) to (4, 4), found \"" + line + '"');
}

// Why the path cannot go on to the cell, or null.
inline const char* obstacle(const Grid<bool>& wall, const std::vector<Cell>& path, Cell cell) {
  if (path.empty()) return cell == kStart ? nullptr : " is not the start, (0, 0)";
  const Cell step = cell - path.back();
  if (std::abs(step.row) + std::abs(step.column) != 1) return " is not next to the cell before it";
  if (wall[cell]) return " is a wall";
  if (std::find(path.begin(), path.end(), cell) != path.end()) return " is visited twice";
  return nullptr;
}

inline Replay replay_path(const Grid<bool>& wall, kit::Output& output) {
  std::vector<Cell> path;
  for (Cell last = kStart; last != kGoal; last = path.back()) {
    const auto line = output.line();
    if (!line) return {path, "the output ends before the path reaches (4, 4)", last};
    const auto cell = cell_named(*line, wall);
    if (!cell) return {path, output.fault(why_no_cell(*line, wall)), last};
    if (const char* cause = obstacle(wall, path, *cell)) {
      return {path, output.fault(*line + cause), *cell};
    }
    path.push_back(*cell);
  }

  const Grid<int> distance = distances_from_start(wall);
  for (int steps = 0; steps < static_cast<int>(path.size()); ++steps) {
    const Cell cell = path[steps];
    if (distance[cell] == steps) continue;
    return {path,
            "line " + std::to_string(steps + 1) + ": the path takes " + std::to_string(steps) +
                " steps to " + cell_name(cell) + ", where " + std::to_string(distance[cell]) +
                " would do",
            cell};
  }
  return {path, output.expect_end(), kGoal};
}
