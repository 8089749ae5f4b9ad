// A line with at most two turns is a ray from each tile and a straight join between the two rays,
// any of which may have no length. So there is no search: cast the rays, first along the rows and
// then along the columns, and look for a free join. O(input), and O(cells / 64 + side) a query.
#include <limits.h>

#include <algorithm>

#include "../common/array.h"
#include "../common/bits.h"
#include "../common/grid.h"
#include "../common/reader.h"
#include "../common/writer.h"

using namespace wavefront;

namespace {

const int kLargestSide = 4000;

// One bit a cell says whether it holds a tile. Only tiles have their kind stored.
class Board {
 public:
  Board() : rows_(0), columns_(0) {}

  int rows() const { return rows_; }
  int columns() const { return columns_; }

  // False at the end of the cases.
  bool read(Reader& reader) {
    if (reader.at_end()) return false;
    rows_ = reader.read_int("the number of rows", 0, kLargestSide);
    if (rows_ == 0) {
      reader.read_int("the number of columns of the closing \"0 0\"", 0, 0);
      return false;
    }
    columns_ = reader.read_int("the number of columns", 1, kLargestSide);
    read_cells(reader, rows_ * columns_);
    return true;
  }

  bool has_tile(int row, int column) const { return has_bit(tiles_.data(), index(row, column)); }

  // Bit i tells of the cell i places to the right. The column may be up to 64 before the row;
  // bits outside the row mean nothing.
  Word tiles_from(int row, int column) const {
    return bits_from(tiles_.data(), index(row, column));
  }

  // Needs a tile on the cell.
  int kind(Cell cell) const {
    const unsigned at = index(cell.row, cell.column);
    const Word earlier = tiles_[at / kWordBits] & (bit(at % kWordBits) - 1);
    return kinds_[tiles_before_[at / kWordBits] + count_bits(earlier)];
  }

 private:
  // The first word is spare, so that tiles_from() can look before the first cell.
  int index(int row, int column) const { return kWordBits + (row - 1) * columns_ + column - 1; }

  WAVEFRONT_NOINLINE void read_cells(Reader& reader, int cells) {
    tiles_.make_room(cells / kWordBits + 3);
    tiles_before_.make_room(cells / kWordBits + 2);
    kinds_.make_room(cells);
    static int values[kWordBits];
    int tile_count = 0;
    for (int word = 1; cells > 0; ++word, cells -= kWordBits) {
      reader.read_ints("a tile", values, std::min(cells, kWordBits));
      tiles_[word] = ~chunk_bits<int, zero_lanes>(values) & low_bits(cells);
      tiles_before_[word] = tile_count;
      for (Word left = tiles_[word]; left != 0; left = without_lowest_bit(left)) {
        kinds_[tile_count++] = values[lowest_bit(left)];
      }
    }
  }

  int rows_;
  int columns_;
  Array<Word> tiles_;
  Array<int> tiles_before_;       // For each word of tiles_.
  Array<int, kHugePages> kinds_;  // In reading order.
};

// Rows or columns, both ends included.
struct Span {
  int first;
  int last;
};

Span strictly_between(int a, int b) {
  const Span span = {std::min(a, b) + 1, std::max(a, b) - 1};
  return span;
}

Span overlap(Span a, Span b) {
  const Span span = {std::max(a.first, b.first), std::min(a.last, b.last)};
  return span;
}

// The columns that the rays to the left and right cover, with the cell's own. A ray leaps to the
// nearest tile in a word, and is cut back if it has passed the board's edge.
Span row_rays(const Board& board, Cell cell) {
  const int kLeap = kWordBits - 1;
  Span span = {cell.column, cell.column};
  for (int leap = kLeap; leap == kLeap && span.first > 1; span.first -= leap) {
    leap = kLeap - highest_bit(board.tiles_from(cell.row, span.first - kWordBits) | bit(0));
  }
  for (int leap = kLeap; leap == kLeap && span.last < board.columns(); span.last += leap) {
    leap = lowest_bit(board.tiles_from(cell.row, span.last + 1) | bit(kLeap));
  }
  const Span columns = {1, board.columns()};
  return overlap(span, columns);
}

// The rows that the rays up and down cover, with the cell's own.
Span column_rays(const Board& board, Cell cell) {
  Span span = {cell.row, cell.row};
  while (span.first > 1 && !board.has_tile(span.first - 1, cell.column)) --span.first;
  while (span.last < board.rows() && !board.has_tile(span.last + 1, cell.column)) ++span.last;
  return span;
}

// Whether one of the columns is empty on all of the rows. Follows 64 columns at once.
bool has_free_column(const Board& board, Span rows, Span columns) {
  for (int column = columns.first; column <= columns.last; column += kWordBits) {
    Word open = low_bits(columns.last - column + 1);
    for (int row = rows.first; row <= rows.last && open != 0; ++row) {
      open &= ~board.tiles_from(row, column);
    }
    if (open != 0) return true;
  }
  return false;
}

// Whether one of the rows is empty on all of the columns.
bool has_free_row(const Board& board, Span rows, Span columns) {
  for (int row = rows.first; row <= rows.last; ++row) {
    Word tiles = 0;
    for (int column = columns.first; column <= columns.last && tiles == 0; column += kWordBits) {
      tiles = board.tiles_from(row, column) & low_bits(columns.last - column + 1);
    }
    if (tiles == 0) return true;
  }
  return false;
}

// A vertical join needs two rows and a horizontal one two columns, so no cell links to itself.
bool can_link(const Board& board, Cell a, Cell b) {
  if (!board.has_tile(a.row, a.column) || !board.has_tile(b.row, b.column)) return false;
  if (board.kind(a) != board.kind(b)) return false;
  return (a.row != b.row && has_free_column(board, strictly_between(a.row, b.row),
                                            overlap(row_rays(board, a), row_rays(board, b)))) ||
         (a.column != b.column &&
          has_free_row(board, overlap(column_rays(board, a), column_rays(board, b)),
                       strictly_between(a.column, b.column)));
}

}  // namespace

int main() {
  Reader reader;
  Board board;
  while (board.read(reader)) {
    for (int left = reader.read_int("the number of queries", 0, INT_MAX); left > 0; --left) {
      const Cell from = read_cell(reader, board.rows(), board.columns());
      const Cell to = read_cell(reader, board.rows(), board.columns());
      if (can_link(board, from, to)) {
        output().write("YES\n");
      } else {
        output().write("NO\n");
      }
    }
  }
  reader.expect_end();
  output().flush();
  return 0;
}
