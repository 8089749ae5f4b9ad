// The command line of every generator, `generator SEED [SIZE [SHAPE]]`, and what shapes share.
#pragma once

#include <charconv>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <initializer_list>

#include "random.h"

namespace kit {

struct Shape {
  const char* name;
  void (*print)(Random& random, int size);
};

inline bool parse_unsigned(const char* text, std::uint64_t& number) {
  const char* end = text + std::strlen(text);
  const auto [stop, error] = std::from_chars(text, end, number);
  return error == std::errc() && stop == end;
}

inline int generator_main(int argc, char** argv, std::uint64_t largest_size,
                          std::initializer_list<Shape> shapes) {
  std::uint64_t seed = 0;
  std::uint64_t size = 10;
  if (argc >= 2 && argc <= 4 && parse_unsigned(argv[1], seed) &&
      (argc == 2 || parse_unsigned(argv[2], size)) && size >= 1) {
    Random random(seed);
    const char* picked = random.pick(shapes).name;
    for (const Shape& shape : shapes) {
      if (std::strcmp(shape.name, argc == 4 ? argv[3] : picked) != 0) continue;
      shape.print(random, static_cast<int>(size < largest_size ? size : largest_size));
      return std::fflush(stdout) == 0 && !std::ferror(stdout) ? 0 : 1;
    }
  }
  std::fputs("usage: generator SEED [SIZE [SHAPE]], with SIZE at least 1 and SHAPE one of", stderr);
  for (const Shape& shape : shapes) std::fprintf(stderr, " %s", shape.name);
  std::fputs("\n", stderr);
  return 2;
}

// A side of about `size`, or exactly `largest` once the size reaches that limit.
inline int random_side(Random& random, int size, int smallest, int largest) {
  if (size >= largest) return largest;
  if (size <= smallest) return smallest;
  return random.between(size / 2 > smallest ? size / 2 : smallest, size);
}

// A handful at the sizes of a stress test, thousands at a statement's limit.
inline int many_cases(int size) { return 1 + size * size / 100; }

// Whether the cell is a wall of one corridor that winds from (0, 0) along every other row.
inline bool walls_corridor(Cell cell, int columns) {
  const int gap = cell.row % 4 == 1 ? columns - 1 : 0;
  return cell.row % 2 == 1 && cell.column != gap;
}

// Prints a cell counted from 1, and then `end`.
inline void print_cell(Cell cell, char end) {
  std::printf("%d %d%c", cell.row + 1, cell.column + 1, end);
}

template <typename Number>
void print_numbers(const Grid<Number>& grid) {
  grid.for_each_cell([&](Cell cell) {
    std::printf("%d%c", static_cast<int>(grid[cell]),
                cell.column + 1 < grid.columns() ? ' ' : '\n');
  });
}

}  // namespace kit
