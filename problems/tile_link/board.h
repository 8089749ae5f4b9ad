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
// Its kinds take a byte for each cell if they all fit one, and else an int for each tile.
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
    const unsigned group = index(cell.row, cell.column) / kWordBits;
    const unsigned place = index(cell.row, cell.column) % kWordBits;
    const int* const kinds = &kinds_[layouts_[group] / 2];
    if (layouts_[group] % 2 == 1) return reinterpret_cast<const unsigned char*>(kinds)[place];
    return kinds[count_bits(tiles_[group] & (bit(place) - 1))];
  }

 private:
  typedef int Group[kWordBits];

  // The first group is spare, so that tiles_from() can look before the first cell.
  int index(int row, int column) const { return kWordBits + (row - 1) * columns_ + column - 1; }

  static bool fits_bytes(const Group& values) {
    int all_bits = 0;
    for (int i = 0; i < kWordBits; ++i) all_bits |= values[i];
    return all_bits <= UCHAR_MAX;
  }

  // Both return the end of what they wrote.
  static int* store_bytes(const Group& values, int* kinds) {
    unsigned char bytes[kWordBits];
    for (int i = 0; i < kWordBits; ++i) bytes[i] = static_cast<unsigned char>(values[i]);
    memcpy(kinds, bytes, sizeof bytes);
    return kinds + sizeof bytes / sizeof(int);
  }

  static int* store_tiles(const Group& values, Word tiles, int* kinds) {
    for (; tiles != 0; tiles = without_lowest_bit(tiles)) *kinds++ = values[lowest_bit(tiles)];
    return kinds;
  }

  WAVEFRONT_NOINLINE void read_cells(Reader& reader, int cells) {
    tiles_.make_room(cells / kWordBits + 3);
    layouts_.make_room(cells / kWordBits + 2);
    kinds_.make_room(cells + kWordBits);
    int* kinds = kinds_.data();
    Group values = {0};
    for (int group = 1; cells > 0; ++group, cells -= kWordBits) {
      reader.read_ints("a tile", values, std::min(cells, kWordBits));
      const Word tiles = ~chunk_bits<int, zero_lanes>(values) & low_bits(cells);
      tiles_[group] = tiles;
      if (tiles == 0) continue;
      const bool is_bytes = fits_bytes(values);
      layouts_[group] = 2 * static_cast<int>(kinds - kinds_.data()) + is_bytes;
      kinds = is_bytes ? store_bytes(values, kinds) : store_tiles(values, tiles, kinds);
    }
  }

  int rows_;
  int columns_;
  Array<Word> tiles_;
  Array<int> layouts_;  // Twice where a group starts in kinds_, plus 1 if it is in bytes.
  Array<int, kHugePages> kinds_;
};

}  // namespace wavefront

#endif  // WAVEFRONT_TILE_LINK_BOARD_H_
