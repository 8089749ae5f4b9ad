// Prints a shortest path through a 5 by 5 maze. The search is in maze.h.
#include "maze.h"

#include "../common/reader.h"
#include "../common/writer.h"

using namespace wavefront;

int main() {
  Reader reader;
  Maze maze;
  for (int row = 1; row <= Maze::kSide; ++row) {
    for (int column = 1; column <= Maze::kSide; ++column) {
      maze.set_wall(row, column, reader.read_int("a cell", 0, 1) == 1);
    }
  }
  reader.expect_end();

  Cell path[Maze::kLongestPath];
  const int length = maze.find_path(path);
  if (length == 0) fail("case", 1, "no solution: no path leads from (0, 0) to (4, 4)");
  for (int place = 0; place < length; ++place) {
    output().write("(");
    output().write_number(path[place].row - 1);
    output().write(", ");
    output().write_number(path[place].column - 1);
    output().write(")\n");
  }
  output().flush();
  return 0;
}
