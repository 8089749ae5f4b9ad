// Prints what the reader makes of its input: each number, and the line that it stands on.
#include <limits.h>

#include "../common/reader.h"
#include "../common/writer.h"

using namespace wavefront;

int main() {
  Reader reader;
  while (!reader.at_end()) {
    output().write_number(reader.read_int("a number", 0, INT_MAX));
    output().write(" ");
    output().write_number(reader.line());
    output().write("\n");
  }
  output().flush();
  return 0;
}
