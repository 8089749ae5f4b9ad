// The size is the city's side. Cells are drawn with repeats, so depots, customers and blocks often
// share one.
#include "../kit/generator.h"

#include <algorithm>

#include "reference.h"

namespace {

using kit::Random;

constexpr int kLargestSide = 1000;
constexpr int kLargestOrder = 1000;

std::vector<Cell> random_cells(Random& random, int side, int count) {
  std::vector<Cell> cells(count);
  for (Cell& cell : cells) cell = random.cell(side, side);
  return cells;
}

City scattered_city(Random& random, int side, int depots, int blocks) {
  return {side, random_cells(random, side, depots), {}, random_cells(random, side, blocks)};
}

City corridor_city(int side) {
  City city{side, {Cell{0, 0}}, {}, {}};
  Grid<bool>(side, side).for_each_cell([&](Cell cell) {
    if (kit::walls_corridor(cell, side)) city.blocks.push_back(cell);
  });
  return city;
}

void print_city(const City& city) {
  std::printf("%d %zu %zu %zu\n", city.side, city.depots.size(), city.customers.size(),
              city.blocks.size());
  for (const Cell depot : city.depots) kit::print_cell(depot, '\n');
  for (const auto& [cell, order] : city.customers) {
    kit::print_cell(cell, ' ');
    std::printf("%d\n", order);
  }
  for (const Cell block : city.blocks) kit::print_cell(block, '\n');
}

void print_with_customers(Random& random, City city, int customers) {
  const Grid<int> distance = distances_to_depots(city);
  std::vector<Cell> reached;
  distance.for_each_cell([&](Cell cell) {
    if (distance[cell] != kUnreached) reached.push_back(cell);
  });
  // Small cities also try having no customers, and orders of nothing.
  const auto rarely = [&] { return city.side < kLargestSide && random.percent(5); };
  if (rarely()) customers = 0;
  while (customers-- > 0) {
    city.customers.push_back(
        {random.pick(reached), rarely() ? 0 : random.between(1, kLargestOrder)});
  }
  print_city(city);
}

void open(Random& random, int size) {
  print_with_customers(random, scattered_city(random, size, 1, size / 2), size);
}

void dense(Random& random, int size) {
  const int cells = size * size;
  print_with_customers(random, scattered_city(random, size, (size + 1) / 2, cells / 3), cells);
}

void many_depots(Random& random, int size) {
  const int quarter = 1 + size * size / 4;
  print_with_customers(random, scattered_city(random, size, quarter, quarter / 2), quarter);
}

void corridor(Random& random, int size) { print_with_customers(random, corridor_city(size), size); }

// The largest order, over and over, on one cell of the corridor's last stretch. The sum passes 32
// bits from a side of about 46.
void overflow(Random& random, int size) {
  City city = corridor_city(size);
  const Cell far = {(size - 1) / 2 * 2, random.between(0, size - 1)};
  city.customers.assign(std::min(size * size, 1 + kLargestSide * kLargestSide / 10),
                        {far, kLargestOrder});
  print_city(city);
}

}  // namespace

int main(int argc, char** argv) {
  return kit::generator_main(argc, argv, kLargestSide,
                             {{"open", open},
                              {"dense", dense},
                              {"many_depots", many_depots},
                              {"corridor", corridor},
                              {"overflow", overflow}});
}
