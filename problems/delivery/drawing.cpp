// Draws each cell's distance to the nearest depot, and the customers' routes.
#include "../kit/drawing.h"

#include "statement.h"

namespace {

using kit::Ink, kit::Tone;

// More would hide the map.
constexpr std::size_t kMostMarks = 60;

// Walks downhill from the customer. Routes that meet go on together, so it stops at an older one.
void draw_route(kit::Map& map, Cell customer) {
  Cell cell = customer;
  for (bool is_new = map[cell].links == 0; is_new && map[cell].number > 0;) {
    const Cell next = kit::neighbour_where(
        map, cell, [&](Cell near) { return map[near].number == map[cell].number - 1; });
    is_new = map[next].links == 0;
    kit::link(map, cell, next);
    cell = next;
  }
  map[customer].mark = Ink::kGoal;
  if (map[cell].number == 0) map[cell].mark = Ink::kStart;
}

kit::Canvas draw(kit::Reader& input, kit::Output* output) {
  const City city = read_city(input);
  const Grid<int> distance = distances_to_depots(city);

  kit::Map map(city.side, city.side);
  for (const Cell block : city.blocks) map[block].ground = Ink::kWall;
  map.for_each_cell([&](Cell cell) {
    if (distance[cell] != kUnreached) map[cell] = {distance[cell], Ink::kWave};
  });

  kit::Canvas canvas;
  const std::string cost = std::to_string(total_cost(city, distance));
  canvas.notes = {{"The deliveries cost " + cost, Tone::kStrong}};
  canvas.numbers_are = "steps from the nearest depot";

  const std::size_t routes = std::min(city.customers.size(), kMostMarks);
  for (std::size_t index = 0; index < routes; ++index) draw_route(map, city.customers[index].cell);
  if (routes < city.customers.size()) {
    canvas.notes.push_back(kit::showing(routes, city.customers.size(), "customers"));
  }
  if (city.depots.size() <= kMostMarks) {
    for (const Cell depot : city.depots) map[depot].mark = Ink::kStart;
  } else {
    canvas.notes.push_back({"Showing only the depots at which a route ends."});
  }

  kit::note_answer(canvas.notes, output, cost);
  kit::note_left_over(canvas, output);
  canvas.panels.push_back({{}, std::move(map)});
  canvas.legend = {{Ink::kStart, "depot", 'D'},
                   {Ink::kGoal, "customer", 'C'},
                   {Ink::kWall, "blocked"},
                   {Ink::kWave, "reached"},
                   {Ink::kRoute, "route"}};
  return canvas;
}

}  // namespace

int main(int argc, char** argv) { return kit::drawing_main(argc, argv, draw); }
