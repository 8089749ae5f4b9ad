// Draws each cell's distance from the start.
#include "../kit/drawing.h"

#include "reference.h"
#include "statement.h"

namespace {

kit::Canvas draw(kit::Reader& input, kit::Output* output) {
  const Board board = read_board(input);
  const kit::Grid<int> distance = distances_on(board.rows, board.columns);
  kit::Map map(board.rows, board.columns);
  map.for_each_cell([&](kit::Cell cell) { map[cell] = {distance[cell], kit::Ink::kWave}; });

  kit::Canvas canvas;
  const std::string moves = std::to_string(distance[distance.last_cell()]);
  canvas.notes = {{"Moves needed: " + moves, kit::Tone::kStrong}};
  kit::note_answer(canvas.notes, output, moves);
  canvas.panels.push_back({{}, std::move(map)});
  canvas.legend = {{kit::Ink::kWave, "reached"}};
  return canvas;
}

}  // namespace

int main(int argc, char** argv) { return kit::drawing_main(argc, argv, draw); }
