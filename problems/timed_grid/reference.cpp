// The textbook solution. Its search is in reference.h.
#include "reference.h"

int main() {
  const Board board = scan_board();
  std::printf("%d\n", earliest_arrival(board));
}
