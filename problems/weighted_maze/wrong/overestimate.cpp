// Prices every step still to go as a bridge, so the heuristic can overestimate.
#include "../reference.h"

int main() {
  answer_every_case([](const Harbour& harbour) {
    const Estimate steps(harbour);
    const auto estimate = [&](Cell cell) { return steps(cell) * (1 + harbour.bridge_delay); };
    return time_to_leave(harbour, estimate, [](Cell, int) {});
  });
}
