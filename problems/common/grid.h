// A grid as one flat array with a frame around it. A move adds a constant to a cell's index, and a
// search that treats the frame as wall never asks whether it is still on the grid.
#ifndef WAVEFRONT_COMMON_GRID_H_
#define WAVEFRONT_COMMON_GRID_H_

#include "reader.h"

namespace wavefront {

// Counted from 1. Row 0 and column 0 belong to the frame.
struct Cell {
  int row;
  int column;
};

inline Cell read_cell(Reader& reader, int rows, int columns) {
  Cell cell;
  cell.row = reader.read_int("a cell's row", 1, rows);
  cell.column = reader.read_int("a cell's column", 1, columns);
  return cell;
}

// The shape alone; the caller keeps size() values for it.
class Grid {
 public:
  // Rows lie a multiple of `alignment` apart. One frame cell serves two rows, ending the upper and
  // starting the lower.
  Grid(int rows, int columns, int alignment = 1)
      : rows_(rows), columns_(columns), stride_((columns / alignment + 1) * alignment) {}

  int rows() const { return rows_; }
  int columns() const { return columns_; }
  int stride() const { return stride_; }
  int size() const { return (rows_ + 2) * stride_; }

  int index(int row, int column) const { return row * stride_ + column; }
  int index(Cell cell) const { return index(cell.row, cell.column); }
  int row_of(int cell) const { return cell / stride_; }
  int column_of(int cell) const { return cell % stride_; }

  int read_index(Reader& reader) const { return index(read_cell(reader, rows_, columns_)); }

  template <typename T>
  void fill_frame(T* values, T wall) const {
    for (int column = 1; column <= columns_; ++column) {
      values[index(0, column)] = values[index(rows_ + 1, column)] = wall;
    }
    for (int row = 1; row <= rows_; ++row) {
      values[index(row, 0)] = values[index(row, columns_ + 1)] = wall;
    }
  }

 private:
  int rows_;
  int columns_;
  int stride_;
};

}  // namespace wavefront

#endif  // WAVEFRONT_COMMON_GRID_H_
