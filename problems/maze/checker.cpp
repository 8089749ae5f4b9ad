// Accepts any shortest path.
#include "../kit/checker.h"

#include "replay.h"
#include "statement.h"

int main(int argc, char** argv) {
  return kit::checker_main(argc, argv, [](kit::Reader& input, kit::Output& output) {
    return replay_path(read_walls(input), output).fault;
  });
}
