// A* without a heap, between the ship and the openings. O(cells), and a sort of the openings.
//
// A route's level is its time so far plus the Manhattan distance that is left. A move towards the
// goal keeps the level, a move away adds 2, and a bridge adds its delay. As each is a constant,
// whatever waits for one of them comes due in the order in which it began to wait, and a plain
// queue keeps it sorted.
//
// Invariant: no move is made before its level is due. So the first move into a cell is a best one,
// and the cell can be closed at once, by turning it to land.
#include <limits.h>
#include <stdlib.h>

#include <algorithm>

#include "../common/array.h"
#include "../common/queue.h"
#include "../common/reader.h"
#include "../common/writer.h"
#include "harbour.h"

using namespace wavefront;

namespace {

// The cell at which a route ends, and above it the route's level modulo 1024. That is enough, since
// nothing waits for more than kLongestDelay levels. Adding a step to a route moves its end.
typedef unsigned Route;
const Route kOneLevel = 1 << 22;

inline int cell_of(Route route) { return static_cast<int>(route % kOneLevel); }

const int kDetour = 2;
const int kNever = INT_MAX;
const int kMostNarrowRoutes = 8;  // With so few, branches are predictable and beat avoiding them.

// Starts can be farther apart than a route's level can say.
struct Start {
  int level;
  int cell;
};

inline bool operator<(Start a, Start b) { return a.level < b.level; }

// Kept from case to case.
struct QueueStorage {
  void make_room(const Grid& grid) {
    starts.make_room(2 * (grid.rows() + grid.columns()));
    waters.make_room(grid.size());
    detours.make_room(2 * grid.size());  // A cell has at most two neighbours nearer the goal.
    bridges.make_room(grid.size());
  }

  Array<Start> starts;
  Array<Route> waters;
  Array<Route> detours;
  Array<Route> bridges;
};

class Search {
 public:
  Search(const Harbour& harbour, QueueStorage& storage)
      : grid_(harbour.grid),
        map_(harbour.map),
        goal_(harbour.ship),
        delay_(harbour.delay),
        level_(0),
        dive_(3 * (grid_.rows() + grid_.columns())),
        starts_(storage.starts.data()),
        waters_(storage.waters.data()),
        detours_(storage.detours.data()),
        bridges_(storage.bridges.data()) {}

  // The least time to leave the map, or 0 if there is no way.
  long long least_time() {
    find_openings();
    const int last_wait = starts_.size() == 1 ? start_from_ship() : 0;
    while (!has_arrived()) {
      const int wait = std::min(
          until_start(), std::min(until_due(detours_, kDetour), until_due(bridges_, delay_)));
      if (wait == kNever) return 0;
      level_ += wait;
      release_due_routes();
      spread_towards_goal();
    }
    return level_ + last_wait;
  }

 private:
  bool has_arrived() const { return map_[goal_] == kLand; }

  bool is_narrow() const {
    return waters_.size() + detours_.size() + bridges_.size() <= kMostNarrowRoutes;
  }

  int distance_to_goal(int cell) const {
    return abs(grid_.row_of(cell) - grid_.row_of(goal_)) +
           abs(grid_.column_of(cell) - grid_.column_of(goal_));
  }

  Route route_to(int cell) const { return static_cast<Route>(level_) * kOneLevel + cell; }

  // The levels until the queue's oldest route has waited for `wait` of them.
  int until_due(const Queue<Route>& queue, int wait) const {
    return queue.empty() ? kNever : (queue.oldest() + wait * kOneLevel - route_to(0)) / kOneLevel;
  }

  int until_start() const {
    return starts_.empty() ? kNever : static_cast<int>(starts_.oldest().level - level_);
  }

  // Each route starts with the step between the sea and the map.
  void find_openings() {
    for (int row = 1; row <= grid_.rows(); ++row) {
      const bool is_inner = row > 1 && row < grid_.rows() && grid_.columns() > 1;
      for (int column = 1; column <= grid_.columns();
           column += is_inner ? grid_.columns() - 1 : 1) {
        const int cell = grid_.index(row, column);
        if (!is_open(map_[cell])) continue;
        const Start start = {1 + distance_to_goal(cell), cell};
        starts_.push(start);
      }
    }
    std::sort(starts_.begin(), starts_.end());
  }

  // A* wants one goal, so from several openings it heads for the ship. With just one, the ends can
  // swap, and the search never sees more than the ship can reach in time. A goal is closed on
  // arrival, so this returns the wait that is left to pay there.
  int start_from_ship() {
    std::swap(starts_.begin()->cell, goal_);
    return delay_ * static_cast<int>(is_bridge(map_[goal_]));
  }

  void release_due_routes() {
    while (until_start() == 0) move<kWide>(route_to(starts_.pop().cell), 0);
    while (until_due(bridges_, delay_) == 0) expand<kWide>(bridges_.pop() + delay_ * kOneLevel);
    while (until_due(detours_, kDetour) == 0) move<kWide>(detours_.pop() + kDetour * kOneLevel, 0);
    bridges_.rewind();
    detours_.rewind();
  }

  // Within a level any order is right. Newest first crosses open water in a straight dive; when
  // that has not ended the search, oldest first is quicker a cell and keeps the queues short.
  void spread_towards_goal() {
    for (; dive_ > 0 && !waters_.empty() && !has_arrived(); --dive_)
      expand<kWide>(waters_.pop_newest());
    while (!waters_.empty() && !has_arrived()) {
      if (is_narrow()) {
        expand_wave<kNarrow>();
      } else {
        expand_wave<kWide>();
      }
      waters_.rewind();
    }
  }

  template <Width width>
  void expand_wave() {
    for (ptrdiff_t left = waters_.size(); left > 0; --left) expand<width>(waters_.pop());
  }

  template <Width width>
  WAVEFRONT_INLINE void expand(Route route) {
    const int column_bits = grid_.stride() - 1;
    const int cell = cell_of(route);
    const int downwards = (goal_ | column_bits) - (cell | column_bits);  // Only the sign counts.
    const int rightwards = (goal_ & column_bits) - (cell & column_bits);
    move_along<width>(route, downwards, grid_.stride());
    move_along<width>(route, rightwards, 1);
  }

  // Makes both moves along one axis. In line with the goal, both lead away from it.
  template <Width width>
  void move_along(Route route, int still_to_go, ptrdiff_t stride) {
    const ptrdiff_t step = still_to_go < 0 ? -stride : stride;
    put_off<width>(route, -step);
    if (still_to_go != 0) {
      move<width>(route, step);
    } else {
      put_off<width>(route, step);
    }
  }

  template <Width width>
  void put_off(Route route, ptrdiff_t step) {
    detours_.push_times<width>(is_open(map_[cell_of(route) + step]),
                               route + static_cast<Route>(step));
  }

  // A step of 0 completes a move that was put off: its route already ends at the new cell.
  template <Width width>
  void move(Route route, ptrdiff_t step) {
    char& symbol = map_[cell_of(route) + step];
    const size_t found = static_cast<unsigned char>(symbol);
    symbol = kLand;
    waters_.push_times<width>(is_water(found), route + static_cast<Route>(step));
    bridges_.push_times<width>(is_bridge(found), route + static_cast<Route>(step));
  }

  const Grid grid_;
  char* const map_;
  int goal_;
  const int delay_;
  long long level_;
  int dive_;  // How many more cells to take newest first: at first, a few crossings of the map.
  Queue<Start> starts_;
  Queue<Route> waters_;   // Routes of the current level, whose moves are still to be made.
  Queue<Route> detours_;  // Moves away from the goal, not made yet.
  Queue<Route> bridges_;  // Routes that wait at a bridge.
};

}  // namespace

int main() {
  Reader reader;
  Array<char> map_storage;
  QueueStorage queue_storage;
  const int cases = reader.read_int("the number of cases", 0, INT_MAX);
  for (int done = 0; done < cases; ++done) {
    const Harbour harbour(reader, map_storage);
    queue_storage.make_room(harbour.grid);
    const long long time = Search(harbour, queue_storage).least_time();
    if (time == 0) fail("case", done + 1, "no solution: the ship cannot reach an opening");
    output().write_number(time);
    output().write("\n");
  }
  reader.expect_end();
  output().flush();
  return 0;
}
