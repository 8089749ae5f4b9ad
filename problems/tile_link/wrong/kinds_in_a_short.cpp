// Compares only the low 16 bits of two kinds.
#include "lines.h"

int main() {
  answer_every_query([](const Board& board, Query query) {
    const auto kind = [&](Cell cell) { return static_cast<short>(board[cell]); };
    return query.from != query.to && kind(query.from) != kEmpty &&
           kind(query.from) == kind(query.to) && has_line(board, query);
  });
}
