// Breadth-first search over (cell, time), with all cells of one time as a bit set: a step moves 64
// cells at once. O(windows + the last deadly time * cells / 64).
#include <algorithm>

#include "../common/array.h"
#include "../common/bits.h"
#include "../common/grid.h"
#include "../common/reader.h"
#include "../common/writer.h"

using namespace wavefront;

namespace {

const int kLargestSide = 1000;
const int kLatestTime = 10000;
const int kMostWindows = 16000000;

// A deadly window in a linked list. Windows are numbered from 1, and 0 ends a list.
// Packed by hand, since compilers write bit fields piece by piece, which stalls the processor.
class Window {
 public:
  Window(Word cell, Word over_at, Word next) : bits_(cell << 40 | over_at << 24 | next) {}

  int cell() const { return static_cast<int>(bits_ >> 40); }
  short over_at() const { return static_cast<short>(bits_ >> 24 & 0xFFFF); }
  int next() const { return static_cast<int>(bits_ & 0xFFFFFF); }

 private:
  Word bits_;
};

// The set of safe cells as time goes by. Each window waits in the list of the time at which it
// opens, and then in that of the time at which it is over.
class SafeCells {
 public:
  SafeCells(const Grid& grid, int windows)
      : safe_(grid.size() / kWordBits),
        safe_again_at_(grid.size()),
        windows_(windows + 1),
        lists_(kLatestTime + 2),
        count_(0),
        last_deadly_time_(0) {
    for (int row = 1; row <= grid.rows(); ++row) {
      Word* word = &safe_[grid.index(row, 0) / kWordBits];
      for (int left = grid.columns() + 1; left > 0; left -= kWordBits) *word++ = low_bits(left);
      set_bit(safe_.data(), grid.index(row, 0), false);
    }
  }

  void add_window(int cell, int first, int last) {
    windows_[++count_] = Window(cell, last + 1, lists_[first].opening);
    safe_again_at_[cell] = 0;  // Already so, but a new page that is read first faults twice.
    lists_[first].opening = count_;
    last_deadly_time_ = std::max(last_deadly_time_, last);
  }

  int last_deadly_time() const { return last_deadly_time_; }

  // Times must be asked for in order, from 0 to at most the last deadly one.
  const Word* at(int time) {
    open_windows(time);
    close_windows(time);
    return safe_.data();
  }

 private:
  struct Lists {
    int opening;
    int closing;
  };

  void open_windows(int time) {
    for (int number = lists_[time].opening; number != 0;) {
      const Window window = windows_[number];
      const int cell = window.cell();
      set_bit(safe_.data(), cell, false);
      safe_again_at_[cell] = std::max(safe_again_at_[cell], window.over_at());
      int& closing = lists_[window.over_at()].closing;
      windows_[number] = Window(cell, window.over_at(), closing);
      closing = number;
      number = window.next();
    }
  }

  // A cell stays deadly if another of its windows lasts longer.
  void close_windows(int time) {
    for (int number = lists_[time].closing; number != 0; number = windows_[number].next()) {
      const int cell = windows_[number].cell();
      set_bit(safe_.data(), cell, safe_again_at_[cell] == time);
    }
  }

  Array<Word> safe_;
  Array<short> safe_again_at_;
  Array<Window> windows_;
  Array<Lists> lists_;
  int count_;
  int last_deadly_time_;
};

void read_window(Reader& reader, const Grid& grid, SafeCells& safe) {
  const Cell cell = read_cell(reader, grid.rows(), grid.columns());
  const int first = reader.read_int("the start of a window", 0, kLatestTime);
  const int last = reader.read_int("the end of a window", first, kLatestTime);
  // A window that is over before the player can be there changes nothing.
  if (last >= cell.row + cell.column - 2) safe.add_window(grid.index(cell), first, last);
}

// Sets `next` to the safe neighbours of the cells in `now`, on the first `rows` rows. Returns
// whether there are any. The frame is never safe, so no bit wraps from one row to another.
bool step(const Grid& grid, int rows, const Word* now, const Word* safe, Word* next) {
  const int row_words = grid.stride() / kWordBits;
  Word any = 0;
  for (int i = row_words; i < (rows + 1) * row_words; ++i) {
    const Word rightwards = shift_up(now[i], now[i - 1], 1);
    const Word leftwards = shift_up(now[i + 1], now[i], kWordBits - 1);
    next[i] = (rightwards | leftwards | now[i - row_words] | now[i + row_words]) & safe[i];
    any |= next[i];
  }
  return any != 0;
}

// The fewest steps from any cell of a set to the goal, when nothing is in the way.
int distance_to_goal(const Grid& grid, const Word* cells) {
  int farthest = 0;
  for (int i = 0; i < grid.size() / kWordBits; ++i) {
    if (cells[i] == 0) continue;
    const int rightmost = i * kWordBits + highest_bit(cells[i]);
    farthest = std::max(farthest, grid.row_of(rightmost) + grid.column_of(rightmost));
  }
  return grid.rows() + grid.columns() - farthest;
}

// Invariant: `now` is the set of cells on which the player can be at exactly `time`.
int earliest_arrival(const Grid& grid, SafeCells& safe) {
  const int words = grid.size() / kWordBits;
  Array<Word> sets(2 * words);
  Word* now = sets.data();
  Word* next = now + words;
  const int start = grid.index(1, 1);
  const int goal = grid.index(grid.rows(), grid.columns());
  if (!has_bit(safe.at(0), start)) fail("case", 1, "no solution: the start is deadly at time 0");
  set_bit(now, start, true);

  int time = 0;
  for (; time < safe.last_deadly_time() && !has_bit(now, goal); std::swap(now, next)) {
    ++time;
    if (!step(grid, std::min(grid.rows(), time + 1), now, safe.at(time), next)) {
      fail("case", 1, "no solution: every move at time %d is deadly", time);
    }
  }
  return time + distance_to_goal(grid, now);
}

}  // namespace

int main() {
  Reader reader;
  const int rows = reader.read_int("the number of rows", 1, kLargestSide);
  const int columns = reader.read_int("the number of columns", 1, kLargestSide);
  int windows = reader.read_int("the number of windows", 0, kMostWindows);

  const Grid grid(rows, columns, kWordBits);
  SafeCells safe(grid, windows);
  while (windows-- > 0) read_window(reader, grid, safe);
  reader.expect_end();

  output().write_number(earliest_arrival(grid, safe));
  output().write("\n");
  output().flush();
  return 0;
}
