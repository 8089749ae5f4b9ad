// Stores one order a cell, so a second customer there replaces the first.
#include "../reference.h"

int main() {
  const City city = scan_city();
  Grid<long long> order(city.side, city.side);
  for (const Customer& customer : city.customers) order[customer.cell] = customer.order;
  const Grid<int> distance = distances_to_depots(city);
  long long cost = 0;
  order.for_each_cell([&](Cell cell) { cost += order[cell] * distance[cell]; });
  std::printf("%lld\n", cost);
}
