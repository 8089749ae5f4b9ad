// Cells and grids, counted from 0.
#pragma once

#include <array>
#include <cstddef>
#include <vector>

namespace kit {

struct Cell {
  int row = 0;
  int column = 0;
};

inline bool operator==(Cell a, Cell b) { return a.row == b.row && a.column == b.column; }
inline bool operator!=(Cell a, Cell b) { return !(a == b); }
inline Cell operator+(Cell a, Cell b) { return {a.row + b.row, a.column + b.column}; }
inline Cell operator-(Cell a, Cell b) { return {a.row - b.row, a.column - b.column}; }

// Down, left, up, right.
constexpr std::array<Cell, 4> kSteps = {{{1, 0}, {0, -1}, {-1, 0}, {0, 1}}};

template <typename T>
class Grid {
 public:
  Grid() = default;
  Grid(int rows, int columns, const T& value = T())
      : rows_(rows), columns_(columns), values_(static_cast<std::size_t>(rows) * columns, value) {}

  int rows() const { return rows_; }
  int columns() const { return columns_; }
  Cell last_cell() const { return {rows_ - 1, columns_ - 1}; }

  bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < rows_ && cell.column >= 0 && cell.column < columns_;
  }
  bool on_border(Cell cell) const {
    return !contains(cell - Cell{1, 1}) || !contains(cell + Cell{1, 1});
  }

  decltype(auto) operator[](Cell cell) { return values_[cell.row * columns_ + cell.column]; }
  decltype(auto) operator[](Cell cell) const { return values_[cell.row * columns_ + cell.column]; }

  // Calls visit(cell) for every cell, in reading order.
  template <typename Visit>
  void for_each_cell(Visit visit) const {
    for (int row = 0; row < rows_; ++row) {
      for (int column = 0; column < columns_; ++column) visit(Cell{row, column});
    }
  }

 private:
  int rows_ = 0;
  int columns_ = 0;
  std::vector<T> values_;
};

}  // namespace kit
