// The board of one case, kept small: writing to new memory costs more than all the queries.
#ifndef WAVEFRONT_TILE_LINK_BOARD_H_
#define WAVEFRONT_TILE_LINK_BOARD_H_

#include <limits.h>
#include <string.h>

#include <algorithm>

#include "../common/array.h"
#include "../common/bits.h"
#include "../common/decode.h"
#include "../common/grid.h"
#include "../common/reader.h"

namespace wavefront {

const int kLargestSide = 4000;

// Cells go in groups of 64, in reading order. One word says which of a group's cells hold a tile.
// Its kinds take a byte for each cell if they all fit one, and else, for each tile, as many bits as
// the largest needs.
class Board {
 public:
  Board() : rows_(0), columns_(0) {}

  int rows() const { return rows_; }
  int columns() const { return columns_; }

  // False at the end of the cases.
  bool read(Reader& reader) {
    if (reader.at_end()) return false;
    rows_ = reader.read_int("the number of rows", 0, kLargestSide);
    columns_ = reader.read_int("the number of columns", rows_ == 0 ? 0 : 1, kLargestSide);
    if (columns_ == 0) return false;
    if (rows_ == 0)
      fail("line", reader.line(), "the board has no rows; only \"0 0\" ends the input");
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
    const unsigned group = index(cell.row, cell.column) / kWordBits;
    const unsigned place = index(cell.row, cell.column) % kWordBits;
    const Word* const kinds = &kinds_[layouts_[group] / kWidths];
    const int width = layouts_[group] % kWidths;
    if (width <= CHAR_BIT) return reinterpret_cast<const unsigned char*>(kinds)[place];
    const int tiles_before = count_bits(tiles_[group] & (bit(place) - 1));
    return static_cast<int>(bits_from(kinds, tiles_before * width) & low_bits(width));
  }

 private:
  typedef int Group[kWordBits];
  enum { kWidths = 32 };

  // The first group is spare, so that tiles_from() can look before the first cell.
  int index(int row, int column) const { return kWordBits + (row - 1) * columns_ + column - 1; }

  // The bits that the largest value needs. Not all are 0.
  static int width_of(const Group& values) {
    int all_bits = 0;
    for (int i = 0; i < kWordBits; ++i) all_bits |= values[i];
    return highest_bit(all_bits) + 1;
  }

  // Both return the end of what they wrote.
  static Word* store_bytes(const Group& values, Word* kinds) {
    unsigned char bytes[kWordBits];
    for (int i = 0; i < kWordBits; ++i) bytes[i] = static_cast<unsigned char>(values[i]);
    memcpy(kinds, bytes, sizeof bytes);
    return kinds + sizeof bytes / sizeof(Word);
  }

  static Word* store_tiles(const Group& values, Word tiles, int width, Word* kinds) {
    Word word = 0;
    int filled = 0;
    for (; tiles != 0; tiles = without_lowest_bit(tiles)) {
      const Word kind = values[lowest_bit(tiles)];
      word |= kind << filled;
      filled += width;
      if (filled < kWordBits) continue;
      *kinds++ = word;
      filled -= kWordBits;
      word = kind >> (width - filled);
    }
    *kinds = word;
    return kinds + (filled > 0);
  }

  WAVEFRONT_NOINLINE void read_cells(Reader& reader, int cells) {
    tiles_.make_room(cells / kWordBits + 3);
    layouts_.make_room(cells / kWordBits + 2);
    kinds_.make_room(cells / 2 + kWordBits);
    Word* kinds = kinds_.data();
    Group values = {0};
    for (int group = 1; cells > 0; ++group, cells -= kWordBits) {
      reader.read_ints("a tile", values, std::min(cells, kWordBits));
      const Word tiles = ~chunk_bits<int, zero_lanes>(values) & low_bits(cells);
      tiles_[group] = tiles;
      if (tiles == 0) continue;
      const int width = width_of(values);
      layouts_[group] = kWidths * static_cast<int>(kinds - kinds_.data()) + width;
      kinds =
          width <= CHAR_BIT ? store_bytes(values, kinds) : store_tiles(values, tiles, width, kinds);
    }
  }

  int rows_;
  int columns_;
  Array<Word> tiles_;
  Array<int> layouts_;  // kWidths times where a group starts in kinds_, plus its width.
  Array<Word, kHugePages> kinds_;
};

}  // namespace wavefront

#endif  // WAVEFRONT_TILE_LINK_BOARD_H_
