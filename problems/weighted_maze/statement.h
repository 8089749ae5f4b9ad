// The input's format and guarantees.
#pragma once

#include "../kit/reader.h"
#include "reference.h"

inline Harbour read_harbour(kit::Reader& input) {
  const int largest = input.limit(500, 2000);
  Harbour harbour{Grid<char>{input.number("h", 3, largest), input.number("w", 3, largest)},
                  input.number("d", 0, input.limit(50, 1000))};
  input.end_line();

  Grid<char>& map = harbour.map;
  const std::string symbols = {kShip, kWater, kLand, kBridge};
  int ships = 0;
  int openings = 0;
  map.for_each_cell([&](Cell cell) {
    map[cell] = input.symbol(symbols);
    ships += map[cell] == kShip;
    openings += map.on_border(cell) && map[cell] != kLand;
    input.require(ships <= 1, "the map has a second S");
    input.require_if_strict(openings <= 1, "the border has a second opening");
    if (cell.column == map.columns() - 1) input.end_line();
  });
  input.require(ships == 1, "the map has no S");
  input.require(time_to_leave(harbour) != kNever, "no way leads off the map");
  return harbour;
}

// Calls use(harbour) for each case.
template <typename Use>
void read_harbours(kit::Reader& input, Use use) {
  int cases = input.number("the number of cases", 1, INT_MAX);
  input.end_line();
  for (; cases > 0; --cases) use(read_harbour(input));
  input.end_input();
}
