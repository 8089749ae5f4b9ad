// Keeps only the low 16 bits of each kind.
#include "../reference.h"

int main() {
  answer_every_query([](Board board, Query query) {
    board.for_each_cell([&](Cell cell) { board[cell] = static_cast<short>(board[cell]); });
    return can_link(board, query);
  });
}
