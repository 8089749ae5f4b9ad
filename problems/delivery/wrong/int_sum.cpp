// Keeps the sum in 32 bits.
#include "../reference.h"

int main() {
  const City city = scan_city();
  std::printf("%d\n", static_cast<int>(total_cost(city, distances_to_depots(city))));
}
