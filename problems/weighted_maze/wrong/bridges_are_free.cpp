// Ignores a bridge's delay.
#include "../reference.h"

int main() {
  answer_every_case([](const Harbour& harbour) { return time_to_leave({harbour.map, 0}); });
}
