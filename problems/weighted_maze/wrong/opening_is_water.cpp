// Assumes that the opening is never a bridge.
#include "../reference.h"

int main() {
  answer_every_case([](Harbour harbour) {
    harbour.map.for_each_cell([&](Cell cell) {
      if (harbour.map.on_border(cell) && harbour.map[cell] == kBridge) harbour.map[cell] = kWater;
    });
    return time_to_leave(harbour);
  });
}
