// Lets the line run around the outside of the board, as the tabletop game does.
#include "lines.h"

int main() {
  answer_every_query([](const Board& board, Query query) {
    if (!is_pair(board, query)) return false;
    const Cell margin = {1, 1};
    Board padded(board.rows() + 2, board.columns() + 2);
    board.for_each_cell([&](Cell cell) { padded[cell + margin] = board[cell]; });
    return has_line(padded, {query.from + margin, query.to + margin});
  });
}
