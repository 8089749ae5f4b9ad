// What a drawing shows. text_view.h and svg_view.h decide how it looks and how much of it fits.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "grid.h"

namespace kit {

// Grounds, the route, then marks. Where squares merge, a later ink wins a tie.
enum class Ink : std::uint8_t {
  kFloor,
  kWall,
  kTile,
  kBridge,
  kWave,
  kHazard,
  kRoute,
  kGoal,
  kStart,
  kPlayer,
  kFault,
};
constexpr int kInks = static_cast<int>(Ink::kFault) + 1;

constexpr int kNoNumber = -1;

struct Square {
  int number = kNoNumber;  // Shown where there is room. It also deepens the shade of a wave.
  Ink ground = Ink::kFloor;
  Ink mark = Ink::kFloor;
  std::uint8_t links = 0;  // Bit i: a route leaves by kSteps[i].

  bool marked() const { return mark != Ink::kFloor; }
  bool linked(int direction) const { return (links >> direction & 1) != 0; }
};

using Map = Grid<Square>;

// Adds one step of a route, between neighbours.
inline void link(Map& map, Cell from, Cell to) {
  for (int direction = 0; direction < 4; ++direction) {
    if (from + kSteps[direction] == to) map[from].links |= 1 << direction;
    if (to + kSteps[direction] == from) map[to].links |= 1 << direction;
  }
}

// The first neighbour for which holds(neighbour) is true, or else the cell itself.
template <typename Condition>
Cell neighbour_where(const Map& map, Cell cell, Condition holds) {
  for (const Cell step : kSteps) {
    if (map.contains(cell + step) && holds(cell + step)) return cell + step;
  }
  return cell;
}

enum class Tone : std::uint8_t { kPlain, kStrong, kRight, kWrong };

// Text is printable ASCII, which is all that Output gives.
struct Note {
  std::string text;
  Tone tone = Tone::kPlain;
};

struct Panel {
  std::vector<Note> caption;
  Map map;
};

// Two vessels, A and B, step by step.
struct Chart {
  struct Step {
    long long number;
    const char* label;
    std::array<int, 2> levels;
    Tone tone = Tone::kPlain;
  };

  // A long chart keeps its start and its end.
  void add(const char* label, std::array<int, 2> levels) {
    if (steps.size() == kMostSteps) steps.erase(steps.begin() + kFirstSteps);
    steps.push_back({steps.empty() ? 0 : steps.back().number + 1, label, levels});
  }
  long long left_out_before(std::size_t step) const {
    return step == 0 ? 0 : steps[step].number - steps[step - 1].number - 1;
  }

  static constexpr std::size_t kMostSteps = 23;
  static constexpr std::size_t kFirstSteps = 15;

  std::vector<Note> caption;
  std::array<int, 2> capacities{};
  std::vector<Step> steps;
};

// One entry of the legend. A mark takes its letter from here.
struct Key {
  Ink ink;
  const char* meaning;
  char letter = ' ';
};

struct Canvas {
  std::vector<Note> notes;  // The first is the title.
  std::string numbers_are;  // Ends the sentence "Numbers are ...".
  std::vector<Panel> panels;
  std::vector<Panel> frames;  // One map as time passes.
  std::vector<Chart> charts;
  std::vector<Key> legend;  // A view lists those that it has drawn.

  char letter(Ink mark) const {
    for (const Key& key : legend) {
      if (key.ink == mark) return key.letter;
    }
    return '?';
  }
};

}  // namespace kit
