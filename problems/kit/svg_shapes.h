// The parts of an SVG picture: text, maps and vessels, each with its corner at the origin.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "fit.h"

namespace kit::svg {

constexpr const char* kPaper = "#fcfcfa";
constexpr std::array<const char*, kInks> kColours = {
    "#eceef1",  // floor
    "#3f4a5a",  // wall
    "#d3c4f3",  // tile
    "#f5cf7a",  // bridge
    "#9ccbf2",  // wave
    "#f3a3a3",  // hazard
    "#ea6a12",  // route
    "#7b3fb3",  // goal
    "#1d8348",  // start
    "#d9570a",  // player
    "#d11f2f",  // fault
};
constexpr std::array<const char*, FittedMap::kShades> kWaveShades = {
    "#d6ebfc", "#bcdef9", "#a2cff5", "#88bff0", "#70aeea", "#5b9de2"};

inline const char* colour_of(Ink ink) { return kColours[static_cast<int>(ink)]; }
inline const char* colour_of(Tone tone) {
  return std::array{"#4a5565", "#1c2430", "#17713d", "#c01827"}[static_cast<int>(tone)];
}

inline std::string to_text(int number) { return std::to_string(number); }
inline std::string to_text(std::string_view text) { return std::string(text); }

// The pattern with each '$' replaced by the next value.
template <typename... Values>
std::string fill_in(std::string_view pattern, const Values&... values) {
  std::string text;
  for (const std::string& value : {to_text(values)...}) {
    const std::size_t slot = pattern.find('$');
    text.append(pattern.substr(0, slot)).append(value);
    pattern.remove_prefix(slot + 1);
  }
  return text.append(pattern);
}

inline std::string escaped(const std::string& text) {
  std::string safe;
  for (const char byte : text) {
    safe += byte == '<' ? "&lt;" : byte == '>' ? "&gt;" : byte == '&' ? "&amp;" : std::string{byte};
  }
  return safe;
}

inline std::string moved(int x, int y, const std::string& body) {
  return fill_in("<g transform='translate($ $)'>$</g>\n", x, y, body);
}

inline std::string text_line(int x, int baseline, const Note& note, const char* anchor = "start") {
  return fill_in("<text x='$' y='$' fill='$' font-weight='$' text-anchor='$'>$</text>", x, baseline,
                 colour_of(note.tone), note.tone == Tone::kPlain ? "normal" : "bold", anchor,
                 escaped(note.text));
}

// Maps are drawn in units of a tenth of a square, which keeps every coordinate whole.
constexpr int kUnit = 10;

inline int centre(int index) { return index * kUnit + kUnit / 2; }

inline std::string disc(Cell cell, const char* fill, const char* rim) {
  return fill_in("<circle cx='$' cy='$' r='3.7' fill='$' stroke='$' stroke-width='.7'/>",
                 centre(cell.column), centre(cell.row), fill, rim);
}

inline std::string label(Cell cell, const std::string& text, const char* colour) {
  return fill_in("<text x='$' y='$' dy='.36em' font-size='$' fill='$'>$</text>",
                 centre(cell.column), centre(cell.row), text.size() > 2 ? "2.9" : "4", colour,
                 text);
}

// Enlarged `zoom` times, so that a mark on a fine map is still seen.
inline std::string mark(Cell cell, Ink ink, char letter, int zoom) {
  return fill_in("<g font-weight='bold' transform='matrix($ 0 0 $ $ $)'>$$</g>", zoom, zoom,
                 centre(cell.column) * (1 - zoom), centre(cell.row) * (1 - zoom),
                 disc(cell, colour_of(ink), kPaper), label(cell, {letter}, "#fff"));
}

// Path data with one stroke for each run of squares in a row for which holds(cell) is true.
template <typename Condition>
std::string runs(const Map& map, Condition holds) {
  std::string path;
  map.for_each_cell([&](Cell cell) {
    if (!holds(cell) || (cell.column > 0 && holds(cell - Cell{0, 1}))) return;
    int length = 1;
    while (cell.column + length < map.columns() && holds(cell + Cell{0, length})) ++length;
    path += fill_in("M$ $h$", cell.column, cell.row, length);
  });
  return path;
}

inline std::string grounds(const FittedMap& fitted) {
  const Map& map = fitted.squares();
  std::string body;
  const auto paint = [&](const char* colour, auto holds) {
    const std::string path = runs(map, [&](Cell cell) { return holds(map[cell]); });
    if (!path.empty()) body += fill_in("<path stroke='$' d='$'/>", colour, path);
  };
  for (const Ink ink : {Ink::kWall, Ink::kTile, Ink::kBridge, Ink::kHazard}) {
    paint(colour_of(ink), [&](Square square) { return square.ground == ink; });
  }
  for (int shade = 0; shade < FittedMap::kShades; ++shade) {
    paint(kWaveShades[shade], [&](Square square) {
      return square.ground == Ink::kWave && fitted.shade(square) == shade;
    });
  }
  return fill_in(
      "<g transform='scale($)' shape-rendering='crispEdges'><rect width='$' height='$' fill='$'/>"
      "<g transform='translate(0 .5)'>$</g></g>",
      kUnit, map.columns(), map.rows(), colour_of(Ink::kFloor), body);
}

inline std::string grid_lines(const Map& map) {
  std::string path;
  for (int row = 1; row < map.rows(); ++row) {
    path += fill_in("M0 $h$", row * kUnit, map.columns() * kUnit);
  }
  for (int column = 1; column < map.columns(); ++column) {
    path += fill_in("M$ 0v$", column * kUnit, map.rows() * kUnit);
  }
  return fill_in("<path stroke='$' stroke-width='.5' d='$'/>", kPaper, path);
}

inline std::string routes(const Map& map, const char* thickness) {
  std::string path = runs(map, [&](Cell cell) { return map[cell].linked(3); });
  map.for_each_cell([&](Cell cell) {
    if (map[cell].linked(0)) path += fill_in("M$ $v1", cell.column, cell.row);
  });
  return fill_in(
      "<path transform='scale($) translate(.5 .5)' stroke='$' stroke-width='$' "
      "stroke-linecap='round' d='$'/>",
      kUnit, colour_of(Ink::kRoute), thickness, path);
}

inline bool has_room_for_numbers(const FittedMap& fitted, int side) {
  return side >= 22 && fitted.digits() > 0 && fitted.digits() <= 4;
}

// A whole map, with squares of `side` pixels.
inline std::string map_shape(const Canvas& canvas, const FittedMap& fitted, int side) {
  const Map& map = fitted.squares();
  const bool numbered = has_room_for_numbers(fitted, side);
  std::string body = grounds(fitted);
  if (side >= 12) body += grid_lines(map);
  body += routes(map, side >= 12 ? ".2" : ".4");
  map.for_each_cell([&](Cell cell) {
    const Square square = map[cell];
    if (square.marked()) {
      body += mark(cell, square.mark, canvas.letter(square.mark), std::max(1, 24 / side));
    } else if (numbered && square.number != kNoNumber) {
      if (square.links != 0) body += disc(cell, "#fff", colour_of(Ink::kRoute));
      body += label(cell, to_text(square.number), colour_of(Tone::kStrong));
    }
  });
  return fill_in("<g transform='scale($) scale(.1)' text-anchor='middle'>$</g>", side, body);
}

// An open vessel that stands on the origin, with its level written below it.
inline std::string vessel(int height, int water, int level) {
  return fill_in(
      "<rect x='-13' y='$' width='26' height='$' fill='$'/>"
      "<path d='M-13 $V0h26V$' fill='none' stroke='$' stroke-width='2' stroke-linejoin='round'/>"
      "<g font-size='$'>$</g>",
      -water, water, kWaveShades.back(), -height, -height, colour_of(Ink::kWall),
      level < 1000     ? 12
      : level < 10'000 ? 11
                       : 8,
      text_line(0, 15, {to_text(level)}, "middle"));
}

}  // namespace kit::svg
