// The textbook solution. Its search is in reference.h.
#include "reference.h"

int main() {
  const City city = scan_city();
  const Grid<int> distance = distances_to_depots(city);
  std::printf("%lld\n", total_cost(city, distance));
}
