// The textbook solution. Its search is in reference.h.
#include "reference.h"

int main() {
  answer_every_case([](const Harbour& harbour) { return time_to_leave(harbour); });
}
