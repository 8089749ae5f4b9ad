// Draws the cells that A* expands, with their times, and the route that it finds.
#include "../kit/drawing.h"

#include "statement.h"

namespace {

using kit::Ink, kit::Tone;

// On a larger map, bridges among the expanded cells would hide the shape of the search.
constexpr int kLargestWithEveryBridge = 25;

kit::Panel draw_search(const Harbour& harbour, std::vector<kit::Note> caption) {
  kit::Map map(harbour.map.rows(), harbour.map.columns());
  map.for_each_cell([&](Cell cell) {
    if (harbour.map[cell] == kLand) map[cell].ground = Ink::kWall;
    if (harbour.map[cell] == kBridge) map[cell].ground = Ink::kBridge;
  });

  const bool small = std::max(map.rows(), map.columns()) <= kLargestWithEveryBridge;
  std::vector<Route> expanded;
  time_to_leave(harbour, &expanded);
  for (const Route& route : expanded) {
    const bool is_bridge = small && harbour.map[route.end] == kBridge;
    map[route.end] = {route.time, is_bridge ? Ink::kBridge : Ink::kWave};
  }
  const Cell opening = expanded.back().end;

  Cell cell = opening;
  while (map[cell].number > 0) {
    const int earlier = map[cell].number - harbour.time_to_enter(cell);
    const Cell previous =
        kit::neighbour_where(map, cell, [&](Cell near) { return map[near].number == earlier; });
    kit::link(map, previous, cell);
    cell = previous;
  }
  map[opening].mark = Ink::kGoal;
  map[cell].mark = Ink::kStart;

  caption.push_back({"A bridge adds " + std::to_string(harbour.bridge_delay) + '.'});
  caption.push_back({kit::counted(expanded.size(), "cell") + " expanded."});
  return {std::move(caption), std::move(map)};
}

kit::Canvas draw(kit::Reader& input, kit::Output* output) {
  kit::Canvas canvas;
  canvas.notes = {{"The quickest way off the map, by A*", Tone::kStrong},
                  {"The step off the map adds 1."}};
  canvas.numbers_are = "times from the start";
  kit::Selection cases(4);
  read_harbours(input, [&](const Harbour& harbour) {
    if (!cases.may_take(output)) return cases.skip();
    const std::string time = std::to_string(time_to_leave(harbour));
    std::vector<kit::Note> caption = {{"Case " + cases.number() + ": time " + time, Tone::kStrong}};
    if (cases.take(kit::note_answer(caption, output, time))) {
      canvas.panels.push_back(draw_search(harbour, caption));
      cases.spend(harbour.map.rows());
    }
  });
  cases.note_cut(canvas, "cases");
  if (cases.has_read_all()) kit::note_left_over(canvas, output);
  canvas.legend = {{Ink::kStart, "start", 'S'}, {Ink::kGoal, "opening", 'O'},
                   {Ink::kWall, "land"},        {Ink::kBridge, "bridge"},
                   {Ink::kWave, "expanded"},    {Ink::kRoute, "route"}};
  return canvas;
}

}  // namespace

int main(int argc, char** argv) { return kit::drawing_main(argc, argv, draw); }
