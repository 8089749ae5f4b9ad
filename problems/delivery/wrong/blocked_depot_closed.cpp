// Lets a block overwrite the depot on its cell.
#include "../reference.h"

int main() {
  const City city = scan_city();
  const Grid<bool> blocked = blocked_cells(city);
  City rest = {city.side, {}, {}, city.blocks};
  for (const Cell depot : city.depots) {
    if (!blocked[depot]) rest.depots.push_back(depot);
  }
  std::printf("%lld\n", total_cost(city, distances_to_depots(rest)));
}
