// Draws each query's two cells, and the line that links them or how far a line can get.
#include "../kit/drawing.h"

#include "statement.h"

namespace {

using kit::Ink, kit::Tone;

std::string cell_name(Cell cell) {
  return '(' + std::to_string(cell.row + 1) + ", " + std::to_string(cell.column + 1) + ')';
}

int best_direction(const Turns& fewest, Cell cell) {
  const auto is_fewer = [&](const auto& a, const auto& b) { return a[cell] < b[cell]; };
  return std::min_element(fewest.begin(), fewest.end(), is_fewer) - fewest.begin();
}

int turns_to(const Turns& fewest, Cell cell) { return fewest[best_direction(fewest, cell)][cell]; }

// Walks back from the line's end, turning only where going straight would have cost more.
void draw_line(kit::Map& map, const Turns& fewest, Query query) {
  int direction = best_direction(fewest, query.to);
  for (Cell cell = query.to; cell != query.from;) {
    const Cell previous = cell - kit::kSteps[direction];
    kit::link(map, previous, cell);
    if (fewest[direction][previous] != fewest[direction][cell]) {
      direction = best_direction(fewest, previous);
    }
    cell = previous;
  }
}

// Returns the reason for the answer.
std::string draw_search(kit::Map& map, const Board& board, Query query) {
  if (query.from == query.to) return "A and B are one cell.";
  if (board[query.from] == kEmpty) return "A is empty.";
  if (board[query.to] == kEmpty) return "B is empty.";
  if (!is_pair(board, query)) {
    return "A is " + std::to_string(board[query.from]) + ", B is " +
           std::to_string(board[query.to]) + '.';
  }
  const Turns fewest = fewest_turns(board, query);
  const int turns = turns_to(fewest, query.to);
  if (turns <= kMostTurns) {
    draw_line(map, fewest, query);
    return "The line has " + kit::counted(turns, "turn") + '.';
  }
  map.for_each_cell([&](Cell cell) {
    if (board[cell] == kEmpty && turns_to(fewest, cell) <= kMostTurns)
      map[cell].ground = Ink::kWave;
  });
  return "No line gets to B.";
}

// A square part of the map around its marks and its line, which a large board would dwarf.
kit::Panel close_up(const kit::Map& map, std::vector<kit::Note> caption) {
  constexpr int kMargin = 6;
  Cell low = map.last_cell();
  Cell high;
  map.for_each_cell([&](Cell cell) {
    if (!map[cell].marked() && map[cell].links == 0) return;
    low = {std::min(low.row, cell.row), std::min(low.column, cell.column)};
    high = {std::max(high.row, cell.row), std::max(high.column, cell.column)};
  });
  const int side = std::max(high.row - low.row, high.column - low.column) + 1 + 2 * kMargin;
  kit::Map part(std::min(side, map.rows()), std::min(side, map.columns()));
  const Cell spare = map.last_cell() - part.last_cell();
  low = {std::clamp((low.row + high.row + 1 - side) / 2, 0, spare.row),
         std::clamp((low.column + high.column + 1 - side) / 2, 0, spare.column)};
  high = low + part.last_cell();
  part.for_each_cell([&](Cell cell) { part[cell] = map[low + cell]; });
  if (part.last_cell() != map.last_cell()) {
    caption.push_back({"Showing " + cell_name(low) + " to " + cell_name(high) + '.'});
  }
  return {std::move(caption), std::move(part)};
}

kit::Panel draw_query(const Board& board, Query query, std::vector<kit::Note> caption) {
  kit::Map map(board.rows(), board.columns());
  map.for_each_cell([&](Cell cell) {
    if (board[cell] != kEmpty) map[cell] = {board[cell], Ink::kTile};
  });
  caption.push_back({"A " + cell_name(query.from) + ", B " + cell_name(query.to)});
  caption.push_back({draw_search(map, board, query)});
  map[query.to].mark = Ink::kGoal;
  map[query.from].mark = Ink::kStart;
  return close_up(map, std::move(caption));
}

kit::Canvas draw(kit::Reader& input, kit::Output* output) {
  kit::Canvas canvas;
  canvas.notes = {{"Does a line with at most two turns link A to B?", Tone::kStrong}};
  canvas.numbers_are = "kinds of tile";
  kit::Selection queries(6);
  read_queries(input, [&](const Board& board, Query query) {
    if (!queries.may_take(output)) return queries.skip();
    const std::string answer = can_link(board, query) ? "YES" : "NO";
    std::vector<kit::Note> caption = {{"Query " + queries.number() + ": " + answer, Tone::kStrong}};
    if (queries.take(kit::note_answer(caption, output, answer))) {
      canvas.panels.push_back(draw_query(board, query, caption));
      queries.spend(canvas.panels.back().map.rows());
    }
  });
  if (canvas.panels.empty()) canvas.notes.push_back({"The input has no queries."});
  queries.note_cut(canvas, "queries");
  if (queries.has_read_all()) kit::note_left_over(canvas, output);
  canvas.legend = {{Ink::kStart, "first cell", 'A'},
                   {Ink::kGoal, "second cell", 'B'},
                   {Ink::kTile, "tile"},
                   {Ink::kWave, "within two turns of A"},
                   {Ink::kRoute, "line"}};
  return canvas;
}

}  // namespace

int main(int argc, char** argv) { return kit::drawing_main(argc, argv, draw); }
