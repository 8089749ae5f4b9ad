// Takes two empty cells for two tiles of one kind.
#include "lines.h"

int main() {
  answer_every_query([](const Board& board, Query query) {
    return board[query.from] == board[query.to] && has_line(board, query);
  });
}
