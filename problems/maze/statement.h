// The input's format and guarantees.
#pragma once

#include "../kit/reader.h"
#include "reference.h"

inline Grid<bool> read_walls(kit::Reader& input) {
  Grid<bool> wall(kSide, kSide);
  wall.for_each_cell([&](Cell cell) {
    wall[cell] = input.number("a cell", 0, 1) == 1;
    input.require(!wall[cell] || (cell != kStart && cell != kGoal), "the start or goal is a wall");
    if (cell.column == kSide - 1) input.end_line();
  });
  input.require(distances_from_start(wall)[kGoal] != kUnreached, "no path leads to the goal");
  input.end_input();
  return wall;
}
