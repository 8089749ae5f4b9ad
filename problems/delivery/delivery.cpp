// Breadth-first search from all depots at once, one distance at a time. O(input + cells).
//
// The wave's number is the distance of all its cells, so no cell stores one. A cell is then just 16
// bits, and the search waits far less for memory.
#include <algorithm>

#include "../common/array.h"
#include "../common/grid.h"
#include "../common/queue.h"
#include "../common/reader.h"
#include "../common/writer.h"

using namespace wavefront;

namespace {

const int kLargestSide = 4000;
const int kLongestList = kLargestSide * kLargestSide;
const int kLargestOrder = 1000;

// Cells come in any order, so their memory is fetched ahead of its use: by this many in a wave, and
// for a batch at once in a list. A batch is long, since its last cells have little time to arrive.
const int kLookahead = 32;
const int kBatch = 256;

// In a corridor, branches are predictable and beat avoiding them.
const int kMostNarrowCells = 2;

// Three flags, and below them the sum of the cell's orders modulo kCarry.
typedef unsigned short State;
const State kClosed = 1 << 15;   // Blocked, or reached by a wave.
const State kWaiting = 1 << 14;  // Has a customer who is not served yet.
const State kHasCarried = 1 << 13;
const State kCarry = 1 << 12;

class City {
 public:
  explicit City(const Grid& grid)
      : grid_(grid),
        states_(grid.size() + grid.size() / 8),  // Enough to fill a huge page at a side of 1000.
        carries_(grid.size()),
        waves_(2 * grid.size()),
        depots_(0),
        waiting_(0) {
    grid_.fill_frame(states_.data(), kClosed);
  }

  void expect(ptrdiff_t cell) const { prefetch(&states_[cell]); }

  // Depots come before blocks, so one on a blocked cell still delivers.
  void add_depot(int cell) {
    depots_ = static_cast<int>(reach<kWide>(cell, &waves_[depots_]) - waves_.data());
  }

  void add_customer(int cell, int order) {
    waiting_ += (states_[cell] & kWaiting) == 0;
    State state = static_cast<State>((states_[cell] | kWaiting) + order);
    if (state & kCarry) {
      ++carries_[cell];
      state = static_cast<State>((state - kCarry) | kHasCarried);
    }
    states_[cell] = state;
  }

  void add_block(int cell) { states_[cell] |= kClosed; }

  // Invariant: `wave` holds the cells at exactly `distance`, and they and all nearer are closed.
  WAVEFRONT_NOINLINE long long total_cost() {
    int* wave = waves_.data();
    int* next_wave = wave + grid_.size();
    ptrdiff_t size = depots_;
    Served served = {0, 0};
    long long cost = 0;
    for (long long distance = 0; served.cells < waiting_; ++distance, std::swap(wave, next_wave)) {
      if (size == 0) refuse_waiting_customer();
      served.orders = 0;
      size = size <= kMostNarrowCells ? spread<kNarrow>(wave, size, next_wave, served)
                                      : spread<kWide>(wave, size, next_wave, served);
      cost += served.orders * distance;
    }
    return cost;
  }

 private:
  struct Served {
    int cells;
    long long orders;
  };

  // Serves the cells of a wave, and gathers the next. Returns its size.
  template <Width width>
  ptrdiff_t spread(const int* wave, ptrdiff_t size, int* next_wave, Served& served) {
    const ptrdiff_t stride = grid_.stride();
    int* next_end = next_wave;
    for (ptrdiff_t i = 0; i < size; ++i) {
      if (width == kWide && i + kLookahead < size) {
        expect(wave[i + kLookahead] - stride);
        expect(wave[i + kLookahead]);
        expect(wave[i + kLookahead] + stride);
      }
      const ptrdiff_t cell = wave[i];
      serve(cell, served);
      next_end = reach<width>(cell - stride, next_end);
      next_end = reach<width>(cell - 1, next_end);
      next_end = reach<width>(cell + 1, next_end);
      next_end = reach<width>(cell + stride, next_end);
    }
    return next_end - next_wave;
  }

  // Closes the cell and, if it was open, appends it to a wave. Returns the wave's new end.
  template <Width width>
  int* reach(ptrdiff_t cell, int* wave_end) {
    const State state = states_[cell];
    if (width == kNarrow && state >= kClosed) return wave_end;
    states_[cell] = state | kClosed;
    *wave_end = static_cast<int>(cell);
    return wave_end + (state < kClosed);
  }

  void serve(ptrdiff_t cell, Served& served) {
    const State state = states_[cell];
    states_[cell] = kClosed;
    served.cells += (state & kWaiting) != 0;
    served.orders += state % kCarry;
    if (state & kHasCarried) served.orders += 1LL * carries_[cell] * kCarry;
  }

  WAVEFRONT_FATAL void refuse_waiting_customer() const {
    int cell = 0;
    while (!(states_[cell] & kWaiting)) ++cell;
    fail("case", 1, "no solution: no depot can reach the customer at %d %d", grid_.row_of(cell),
         grid_.column_of(cell));
  }

  Grid grid_;
  Array<State, kHugePages> states_;
  Array<int> carries_;  // Touched only for the few cells with large sums.
  Array<int> waves_;
  int depots_;
  int waiting_;  // Cells, not customers.
};

enum List { kDepots, kCustomers, kBlocks };

template <List list>
WAVEFRONT_NOINLINE void read_list(Reader& reader, const Grid& grid, int length, City& city) {
  for (; length > 0; length -= kBatch) {
    const int count = std::min(length, kBatch);
    int cells[kBatch];
    int orders[kBatch];
    for (int i = 0; i < count; ++i) {
      cells[i] = grid.read_index(reader);
      if (list == kCustomers) orders[i] = reader.read_int("an order", 0, kLargestOrder);
      city.expect(cells[i]);
    }
    for (int i = 0; i < count; ++i) {
      if (list == kDepots) city.add_depot(cells[i]);
      if (list == kCustomers) city.add_customer(cells[i], orders[i]);
      if (list == kBlocks) city.add_block(cells[i]);
    }
  }
}

}  // namespace

int main() {
  Reader reader;
  const int side = reader.read_int("the side of the grid", 1, kLargestSide);
  const int depots = reader.read_int("the number of depots", 0, kLongestList);
  const int customers = reader.read_int("the number of customers", 0, kLongestList);
  const int blocks = reader.read_int("the number of blocked cells", 0, kLongestList);

  const Grid grid(side, side);
  City city(grid);
  read_list<kDepots>(reader, grid, depots, city);
  read_list<kCustomers>(reader, grid, customers, city);
  read_list<kBlocks>(reader, grid, blocks, city);
  reader.expect_end();

  output().write_number(city.total_cost());
  output().write("\n");
  output().flush();
  return 0;
}
