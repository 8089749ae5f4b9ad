// The size is the board's larger side.
#include "../kit/generator.h"

#include <algorithm>
#include <optional>

#include "reference.h"

namespace {

using kit::Random;

constexpr int kLargestSide = 100;
constexpr int kLatestTime = 100;

// Asks window_at(cell, columns) for each cell's window, and starts over until a way exists.
template <typename WindowAt>
void print_board(Random& random, int size, WindowAt window_at) {
  Board board;
  int windows = 0;
  do {
    board = Board{kit::random_side(random, size, 1, kLargestSide),
                  kit::random_side(random, size, 1, kLargestSide)};
    windows = 0;
    board.for_each_cell([&](Cell cell) {
      if (cell == kStart || cell == board.last_cell()) return;
      if (const std::optional<Window> window = window_at(cell, board.columns())) {
        board[cell].push_back(*window);
        ++windows;
      }
    });
  } while (earliest_arrival(board) == kNever);

  std::printf("%d %d %d\n", board.rows(), board.columns(), windows);
  board.for_each_cell([&](Cell cell) {
    for (const Window window : board[cell]) {
      kit::print_cell(cell, ' ');
      std::printf("%d %d\n", window.first, window.last);
    }
  });
}

// Windows lie around the time at which the player could first come by, where they matter.
void print_scattered(Random& random, int size, int window_percent) {
  const auto in_range = [](int time) { return time < kLatestTime ? time : kLatestTime; };
  print_board(random, size, [&](Cell cell, int) -> std::optional<Window> {
    if (!random.percent(window_percent)) return std::nullopt;
    const int first = random.between(0, in_range(cell.row + cell.column + 2));
    return Window{first, random.between(first, in_range(first + size))};
  });
}

void open(Random& random, int size) { print_scattered(random, size, 10); }
void dense(Random& random, int size) { print_scattered(random, size, 60); }
void every_cell(Random& random, int size) { print_scattered(random, size, 100); }

void corridor(Random& random, int size) {
  print_board(random, size, [](Cell cell, int columns) -> std::optional<Window> {
    if (!kit::walls_corridor(cell, columns)) return std::nullopt;
    return Window{0, kLatestTime};
  });
}

// A diagonal fence keeps the player pacing near the start.
void fence(Random& random, int size) {
  const int diagonal = random.between(2, 2 + size / 10);
  const int latest = random.percent(50) ? kLatestTime : size;
  print_board(random, size, [&](Cell cell, int) -> std::optional<Window> {
    if (cell.row + cell.column != diagonal) return std::nullopt;
    return Window{0, latest - random.between(0, 1)};
  });
}

// A fence holds the player back until the latest times, and the windows beyond it open only then.
void late_windows(Random& random, int size) {
  const int diagonal = random.between(2, 2 + size / 10);
  const int release = kLatestTime - random.between(1, std::min(size + 2, kLatestTime / 2));
  print_board(random, size, [&](Cell cell, int) -> std::optional<Window> {
    if (cell.row + cell.column == diagonal) return Window{0, release};
    if (cell.row + cell.column < diagonal || random.percent(40)) return std::nullopt;
    const int first = random.between(release, kLatestTime);
    return Window{first, random.between(first, kLatestTime)};
  });
}

}  // namespace

int main(int argc, char** argv) {
  return kit::generator_main(argc, argv, kLargestSide,
                             {{"open", open},
                              {"dense", dense},
                              {"every_cell", every_cell},
                              {"corridor", corridor},
                              {"fence", fence},
                              {"late_windows", late_windows}});
}
