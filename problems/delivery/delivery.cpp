// Breadth-first search from all depots at once, one distance at a time. O(input + cells).
//
// The wave's number is the distance of all its cells, so no cell stores one. A cell is then just 16
// bits, and the search waits far less for memory.
#include <algorithm>

#include "../common/array.h"
#include "../common/grid.h"
#include "../common/reader.h"
#include "../common/writer.h"

using namespace wavefront;

namespace {

const int kLargestSide = 4000;
const int kLongestList = kLargestSide * kLargestSide;
const int kLargestOrder = 1000;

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

  // Depots come before blocks, so one on a blocked cell still delivers.
  void add_depot(int cell) {
    depots_ = static_cast<int>(reach(cell, &waves_[depots_]) - waves_.data());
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
  long long total_cost() {
    const int stride = grid_.stride();
    int* wave = waves_.data();
    int* wave_end = wave + depots_;
    int* next_wave = wave + grid_.size();
    long long cost = 0;
    for (int distance = 0; waiting_ > 0; ++distance) {
      if (wave == wave_end) refuse_waiting_customer();
      int* next_end = next_wave;
      long long orders = 0;
      for (const int* at = wave; at != wave_end; ++at) {
        const int cell = *at;
        orders += serve(cell);
        next_end = reach(cell - stride, next_end);
        next_end = reach(cell - 1, next_end);
        next_end = reach(cell + 1, next_end);
        next_end = reach(cell + stride, next_end);
      }
      cost += orders * distance;
      std::swap(wave, next_wave);
      wave_end = next_end;
    }
    return cost;
  }

 private:
  // Closes the cell and, if it was open, appends it to a wave. It is written either way, because a
  // branch here could not be predicted.
  int* reach(int cell, int* wave_end) {
    const State state = states_[cell];
    states_[cell] = state | kClosed;
    *wave_end = cell;
    return wave_end + (state < kClosed);
  }

  // Returns the sum of the cell's orders.
  long long serve(int cell) {
    const State state = states_[cell];
    states_[cell] = kClosed;
    waiting_ -= (state & kWaiting) != 0;
    return state % kCarry + (state & kHasCarried ? 1LL * carries_[cell] * kCarry : 0);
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

}  // namespace

int main() {
  Reader reader;
  const int side = reader.read_int("the side of the grid", 1, kLargestSide);
  int depots = reader.read_int("the number of depots", 0, kLongestList);
  int customers = reader.read_int("the number of customers", 0, kLongestList);
  int blocks = reader.read_int("the number of blocked cells", 0, kLongestList);

  const Grid grid(side, side);
  City city(grid);
  while (depots-- > 0) city.add_depot(grid.read_index(reader));
  while (customers-- > 0) {
    const int cell = grid.read_index(reader);
    city.add_customer(cell, reader.read_int("an order", 0, kLargestOrder));
  }
  while (blocks-- > 0) city.add_block(grid.read_index(reader));
  reader.expect_end();

  output().write_number(city.total_cost());
  output().write("\n");
  output().flush();
  return 0;
}
