// The input's format and guarantees.
#pragma once

#include "../kit/reader.h"
#include "reference.h"

inline City read_city(kit::Reader& input) {
  City city;
  const int side = city.side = input.number("n", 1, input.limit(1000, 4000));
  int depots = input.number("m", 1, input.limit(side * side));
  int customers = input.number("k", 0, input.limit(side * side));
  int blocks = input.number("d", 0, input.limit(side * side));
  input.end_line();
  for (; depots > 0; --depots, input.end_line()) city.depots.push_back(input.cell(side, side));
  for (; customers > 0; --customers, input.end_line()) {
    city.customers.push_back({input.cell(side, side), input.number("c", 0, 1000)});
  }
  for (; blocks > 0; --blocks, input.end_line()) city.blocks.push_back(input.cell(side, side));

  const Grid<int> distance = distances_to_depots(city);
  for (const Customer& customer : city.customers) {
    if (distance[customer.cell] != kUnreached) continue;
    input.fail("no depot reaches the customer at " + std::to_string(customer.cell.row + 1) + ' ' +
               std::to_string(customer.cell.column + 1));
  }
  input.end_input();
  return city;
}
