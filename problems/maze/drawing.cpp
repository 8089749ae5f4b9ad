// Draws each cell's distance from the start, and a shortest path or the solution's own.
#include "../kit/drawing.h"

#include "replay.h"
#include "statement.h"

namespace {

using kit::Ink, kit::Tone;

kit::Canvas draw(kit::Reader& input, kit::Output* output) {
  const Grid<bool> wall = read_walls(input);
  const Grid<int> distance = distances_from_start(wall);
  const Replay replay =
      output ? replay_path(wall, *output) : Replay{shortest_path(distance), {}, {}};

  kit::Map map(kSide, kSide);
  map.for_each_cell([&](Cell cell) {
    if (wall[cell]) map[cell].ground = Ink::kWall;
    if (distance[cell] != kUnreached) map[cell] = {distance[cell], Ink::kWave};
  });
  for (std::size_t step = 1; step < replay.path.size(); ++step) {
    kit::link(map, replay.path[step - 1], replay.path[step]);
    map[replay.path[step]].number = static_cast<int>(step);
  }
  map[kStart].mark = Ink::kStart;
  map[kGoal].mark = Ink::kGoal;

  kit::Canvas canvas;
  canvas.notes = {
      {"A shortest path takes " + kit::counted(distance[kGoal], "step"), Tone::kStrong}};
  canvas.numbers_are =
      output ? "the solution's own steps on its path, and elsewhere the fewest steps from the start"
             : "steps from the start";
  canvas.legend = {{Ink::kStart, "start", 'S'},
                   {Ink::kGoal, "goal", 'G'},
                   {Ink::kWall, "wall"},
                   {Ink::kRoute, output ? "the solution's path" : "path"}};
  if (replay.fault) {
    map[replay.fault_cell].mark = Ink::kFault;
    canvas.notes.push_back({"Wrong: " + *replay.fault, Tone::kWrong});
    canvas.legend.push_back({Ink::kFault, "where it goes wrong", '!'});
  } else if (output) {
    canvas.notes.push_back({"The solution's path is a shortest.", Tone::kRight});
  }
  canvas.panels = {{{}, map}};
  return canvas;
}

}  // namespace

int main(int argc, char** argv) { return kit::drawing_main(argc, argv, draw); }
