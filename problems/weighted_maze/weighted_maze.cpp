// A* without a heap, from the openings back to the ship. O(cells), and a sort of the openings.
//
// A cell's level is the time from the sea to it plus its Manhattan distance to the ship. A move
// towards the ship keeps the level, a move away adds 2, and a bridge adds its delay. Each of those
// is a constant, so the cells that wait for it come due in the order in which they began to wait,
// and a plain queue keeps them sorted. No move is made before its level is due, so the first move
// into a cell is the best one, and closes it.
#include <limits.h>
#include <string.h>

#include <algorithm>

#include "../common/array.h"
#include "../common/bits.h"
#include "../common/grid.h"
#include "../common/reader.h"
#include "../common/writer.h"

using namespace wavefront;

namespace {

const int kLargestSide = 2000;
const int kLongestDelay = 1000;

const char kSymbols[] = "S.#@";
const char kShip = 'S';
const char kWater = '.';
const char kLand = '#';  // Also a cell that the search has closed.
const char kBridge = '@';

// A level above a cell's index: entries sort by level, and adding a step to one moves its cell.
typedef Word Entry;
const Entry kOneLevel = 1ULL << 32;
const Entry kNever = kAllBits;

inline int cell_of(Entry entry) { return static_cast<int>(entry % kOneLevel); }
inline Entry level_of(Entry entry) { return entry - entry % kOneLevel; }

// First in, first out. An entry comes due `wait` after its own level.
class Queue {
 public:
  Queue(Entry* storage, Entry wait)
      : storage_(storage), head_(storage), tail_(storage), wait_(wait) {}

  Entry* begin() const { return head_; }
  Entry* end() const { return tail_; }
  Entry next_due() const { return head_ != tail_ ? level_of(*head_) + wait_ : kNever; }
  Entry pop() { return *head_++ + wait_; }

  // The entry is written either way, because a branch here could not be predicted.
  void push_if(bool is_wanted, Entry entry) {
    *tail_ = entry;
    tail_ += is_wanted;
  }

  // Moves back to the start of the storage once that is cheap, so that little of it is touched.
  void rewind() {
    if (head_ - storage_ < 512 + (tail_ - head_)) return;
    tail_ = std::copy(head_, tail_, storage_);
    head_ = storage_;
  }

 private:
  Entry* storage_;
  Entry* head_;
  Entry* tail_;
  Entry wait_;
};

// Storage that the cases share.
struct Workspace {
  Array<char> map;
  Array<Entry> openings;
  Array<Entry> waters;
  Array<Entry> bridges;
};

// Rows lie a power of two apart, so that a cell's column is its index's low bits.
Grid read_size(Reader& reader) {
  const int rows = reader.read_int("the number of rows", 1, kLargestSide);
  const int columns = reader.read_int("the number of columns", 1, kLargestSide);
  return Grid(rows, columns, 2 << highest_bit(columns));
}

// Returns the ship's cell, which becomes water.
int read_map(Reader& reader, const Grid& grid, char* map) {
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

inline int sign(int number) { return (number > 0) - (number < 0); }

class Search {
 public:
  Search(const Grid& grid, int ship, int delay, Workspace& space)
      : map_(space.map.data()),
        stride_(grid.stride()),
        ship_(ship),
        openings_(space.openings.data(), 0),
        waters_(space.waters.data(), 2 * kOneLevel),
        bridges_(space.bridges.data(), delay * kOneLevel) {
    for (int row = 1; row <= grid.rows(); ++row) {
      const bool is_inner = row > 1 && row < grid.rows() && grid.columns() > 1;
      for (int column = 1; column <= grid.columns(); column += is_inner ? grid.columns() - 1 : 1) {
        const int cell = grid.index(row, column);
        if (map_[cell] == kLand) continue;
        const int distance = abs(row - grid.row_of(ship)) + abs(column - grid.column_of(ship));
        openings_.push_if(true, (1 + distance) * kOneLevel + cell);
      }
    }
    std::sort(openings_.begin(), openings_.end());
  }

  // The least time to leave the map, or 0 if there is no way.
  Word run() {
    for (;;) {
      const Entry level =
          std::min(openings_.next_due(), std::min(waters_.next_due(), bridges_.next_due()));
      if (level == kNever) return 0;
      waters_.rewind();
      bridges_.rewind();
      const Entry* fresh = waters_.end();
      while (openings_.next_due() == level) enter(openings_.pop());
      while (bridges_.next_due() == level) waters_.push_if(true, bridges_.pop());
      while (waters_.next_due() == level) move_away(waters_.pop());
      for (; fresh != waters_.end(); ++fresh) move_towards_ship(*fresh);
      if (map_[ship_] == kLand) return level / kOneLevel;
    }
  }

 private:
  void enter(Entry entry) {
    const char symbol = map_[cell_of(entry)];
    map_[cell_of(entry)] = kLand;
    waters_.push_if(symbol == kWater, entry);
    bridges_.push_if(symbol == kBridge, entry);
  }

  // In line with the ship, one of the two steps is 0, and finds its own cell closed.
  void move_towards_ship(Entry from) {
    const int column_bits = stride_ - 1;
    const int cell = cell_of(from);
    enter(from + sign((ship_ | column_bits) - (cell | column_bits)) * stride_);
    enter(from + sign((ship_ & column_bits) - (cell & column_bits)));
  }

  // The neighbours towards the ship are closed by now, so there is no need to tell which they are.
  void move_away(Entry from) {
    enter(from - stride_);
    enter(from - 1);
    enter(from + 1);
    enter(from + stride_);
  }

  char* map_;
  int stride_;
  int ship_;
  Queue openings_;
  Queue waters_;   // Cells whose moves away from the ship are still to be made.
  Queue bridges_;  // Bridges that are being raised.
};

}  // namespace

int main() {
  Reader reader;
  Workspace space;
  const int cases = reader.read_int("the number of cases", 0, INT_MAX);
  for (int done = 0; done < cases; ++done) {
    const Grid grid = read_size(reader);
    const int delay = reader.read_int("the delay of a bridge", 0, kLongestDelay);
    space.map.make_room(grid.size() + kLanes);
    space.openings.make_room(2 * (grid.rows() + grid.columns()));
    space.waters.make_room(grid.size());
    space.bridges.make_room(grid.size());
    const int ship = read_map(reader, grid, space.map.data());

    const Word time = Search(grid, ship, delay, space).run();
    if (time == 0) fail("case", done + 1, "no solution: the ship cannot reach an opening");
    output().write_number(time);
    output().write("\n");
  }
  reader.expect_end();
  output().flush();
  return 0;
}
