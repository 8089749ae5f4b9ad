// The size is a board's larger side.
#include "../kit/generator.h"

#include <climits>

#include "reference.h"

namespace {

using kit::Random;

constexpr int kMostRows = 1000;
constexpr int kMostColumns = 999;
constexpr int kMostQueries = 49;

Board empty_board(Random& random, int size) {
  return {kit::random_side(random, size, 1, kMostRows),
          kit::random_side(random, size, 1, kMostColumns)};
}

// Most tiles are of one kind, so that most queries need a search. The others differ from a huge one
// in a single bit, which a narrower type may lose.
int random_kind(Random& random, int common_kind) {
  if (random.percent(85)) return common_kind;
  return common_kind == 1 ? random.between(1, 2) : common_kind ^ (1 << random.between(0, 29));
}

Board scattered_board(Random& random, int size, int tile_percent, int common_kind) {
  Board board = empty_board(random, size);
  board.for_each_cell([&](Cell cell) {
    if (random.percent(tile_percent)) board[cell] = random_kind(random, common_kind);
  });
  return board;
}

// Where a wandering line first meets a tile. On a crowded board, two random tiles never link.
Cell wander(Random& random, const Board& board, Cell cell) {
  for (int stretches = 0; stretches < 4; ++stretches) {
    const Cell step = random.pick(kit::kSteps);
    int length = stretches < 3 ? random.between(1, 4) : kMostRows;
    for (; length > 0 && board.contains(cell + step); --length) {
      cell = cell + step;
      if (board[cell] != kEmpty) return cell;
    }
  }
  return cell;
}

void print_case(Random& random, const Board& board, int size) {
  std::vector<Cell> tiles;
  board.for_each_cell([&](Cell cell) {
    if (board[cell] != kEmpty) tiles.push_back(cell);
  });
  const auto random_end = [&] {
    if (tiles.empty() || random.percent(10)) return random.cell(board.rows(), board.columns());
    return random.pick(tiles);
  };

  std::printf("%d %d\n", board.rows(), board.columns());
  kit::print_numbers(board);
  const int queries = size < kMostQueries ? random.between(0, size) : kMostQueries;
  std::printf("%d\n", queries);
  for (int query = 0; query < queries; ++query) {
    const Cell from = random_end();
    kit::print_cell(from, ' ');
    kit::print_cell(random.percent(40) ? wander(random, board, from) : random_end(), '\n');
  }
}

// The end of the input may stand in for the closing line.
void print_end(Random& random, int size) {
  if (size == kMostRows || random.percent(75)) std::puts("0 0");
}

void print_only_case(Random& random, const Board& board, int size) {
  print_case(random, board, size);
  print_end(random, size);
}

void nearly_empty(Random& random, int size) {
  Board board = empty_board(random, size);
  for (int tiles = size; tiles > 0; --tiles) board[random.cell(board.rows(), board.columns())] = 1;
  print_only_case(random, board, size);
}

void open(Random& random, int size) {
  print_only_case(random, scattered_board(random, size, size < 100 ? 30 : 1, 1), size);
}

void dense(Random& random, int size) {
  print_only_case(random, scattered_board(random, size, 55, 1), size);
}

// Cut to its low bits, the second kind looks like an empty cell.
void huge_kinds(Random& random, int size) {
  const int common_kind = random.pick(std::array{INT_MAX, 1 << 30});
  print_only_case(random, scattered_board(random, size, 40, common_kind), size);
}

void corridor(Random& random, int size) {
  Board board = empty_board(random, size);
  board.for_each_cell([&](Cell cell) {
    if (kit::walls_corridor(cell, board.columns())) board[cell] = random_kind(random, 1);
  });
  print_only_case(random, board, size);
}

void tiny_cases(Random& random, int size) {
  const int side = size < 6 ? size : 6;
  for (int cases = kit::many_cases(size); cases > 0; --cases) {
    print_case(random, scattered_board(random, side, 35, 1), side);
  }
  print_end(random, size);
}

}  // namespace

int main(int argc, char** argv) {
  return kit::generator_main(argc, argv, kMostRows,
                             {{"nearly_empty", nearly_empty},
                              {"open", open},
                              {"dense", dense},
                              {"huge_kinds", huge_kinds},
                              {"corridor", corridor},
                              {"tiny_cases", tiny_cases}});
}
