// Finds a line of no length from a tile to itself.
#include "lines.h"

int main() {
  answer_every_query([](const Board& board, Query query) {
    if (query.from == query.to) return board[query.from] != kEmpty;
    return is_pair(board, query) && has_line(board, query);
  });
}
