// One case of weighted_maze, read and checked.
#ifndef WAVEFRONT_WEIGHTED_MAZE_HARBOUR_H_
#define WAVEFRONT_WEIGHTED_MAZE_HARBOUR_H_

#include <string.h>

#include "../common/array.h"
#include "../common/bits.h"
#include "../common/grid.h"
#include "../common/reader.h"

namespace wavefront {

const int kLargestSide = 2000;
const int kLongestDelay = 1000;

const char kSymbols[] = "S.#@";
const char kShip = 'S';
const char kWater = '.';
const char kLand = '#';

// Each gives 0 or 1. In ASCII, '.', '@' and '#' each have a bit that the other two lack.
inline size_t is_water(size_t symbol) { return symbol >> 3 & 1; }
inline size_t is_bridge(size_t symbol) { return symbol >> 6 & 1; }
inline size_t is_open(size_t symbol) { return ~symbol & 1; }

// Returns the ship's cell.
inline int read_map(Reader& reader, const Grid& grid, char* map) {
  int ship = 0;
  for (int row = 1; row <= grid.rows(); ++row) {
    char* const cells = map + grid.index(row, 1);
    reader.read_row(kSymbols, cells, grid.columns());
    while (char* found = static_cast<char*>(memchr(cells, kShip, grid.columns()))) {
      if (ship != 0) fail("line", reader.line(), "the map has a second S");
      ship = static_cast<int>(found - map);
      *found = kWater;
    }
  }
  if (ship == 0) fail("line", reader.line(), "the map that ends here has no S");
  grid.fill_frame(map, kLand);
  return ship;
}

// Rows lie a power of two apart, so a cell's column is the low bits of its index.
inline Grid read_grid(Reader& reader) {
  const int rows = reader.read_int("the number of rows", 1, kLargestSide);
  const int columns = reader.read_int("the number of columns", 1, kLargestSide);
  return Grid(rows, columns, 2 << highest_bit(columns));
}

struct Harbour {
  Harbour(Reader& reader, Array<char>& storage)
      : grid(read_grid(reader)), delay(reader.read_int("the delay of a bridge", 0, kLongestDelay)) {
    storage.make_room(grid.size() + kLanes);
    map = storage.data();
    ship = read_map(reader, grid, map);
  }

  Grid grid;
  int delay;
  char* map;  // Framed with land. The ship's cell is water.
  int ship;
};

}  // namespace wavefront

#endif  // WAVEFRONT_WEIGHTED_MAZE_HARBOUR_H_
