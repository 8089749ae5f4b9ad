// Measures Manhattan distances, straight through the blocked cells.
#include "../reference.h"

int main() {
  City city = scan_city();
  city.blocks.clear();
  std::printf("%lld\n", total_cost(city, distances_to_depots(city)));
}
