// A canvas as UTF-8 text. The characters tell everything; colour only helps.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "fit.h"
#include "legend.h"

namespace kit {

class TextView {
 public:
  TextView(const Canvas& canvas, int columns, bool colour)
      : canvas_(canvas), columns_(std::max(columns, kFewestColumns)), colour_(colour) {}

  // The roomiest page that is short enough, or else the tightest.
  std::string render() {
    std::string text;
    for (const Room room : kRooms) {
      text = page(room);
      if (std::count(text.begin(), text.end(), '\n') <= kMostLines) break;
    }
    return text;
  }

 private:
  struct Room {
    int panel_rows;
    int frame_rows;
    int frames;
  };
  static constexpr std::array<Room, 5> kRooms = {
      {{50, 17, 12}, {36, 17, 6}, {25, 11, 6}, {18, 11, 3}, {12, 11, 3}}};
  static constexpr int kMostLines = 72;
  static constexpr int kFewestColumns = 40;
  static constexpr int kGap = 2;

  // Lines that are all `width` characters wide.
  struct Block {
    int width;
    std::vector<std::string> lines;
  };

  // Colours are of the 256-colour palette, and set in pairs so that any theme will do.
  struct Style {
    const char* glyph;
    const char* before_number;
    int foreground;
    int background;
  };
  static constexpr std::array<Style, kInks> kStyles = {{
      {" ", "", 244, 255},   // floor
      {"█", "", 239, 239},   // wall
      {"▓", "", 54, 183},    // tile
      {"@", "@", 94, 222},   // bridge
      {"·", "", 17, 153},    // wave
      {"x", "x", 124, 217},  // hazard
      {"─", "", 16, 214},    // route
      {"", "", 231, 90},     // goal
      {"", "", 231, 28},     // start
      {"", "", 231, 166},    // player
      {"", "", 231, 160},    // fault
  }};
  static constexpr std::array<int, FittedMap::kShades> kWaveShades = {195, 159, 153, 117, 111, 75};

  // By Square::links.
  static constexpr std::array<const char*, 16> kLinkGlyphs = {
      " ", "│", "─", "┐", "│", "│", "┘", "┤", "─", "┌", "─", "┬", "└", "├", "┴", "┼"};

  static Style style_of(Ink ink) { return kStyles[static_cast<int>(ink)]; }
  static int length(const std::string& ascii) { return static_cast<int>(ascii.size()); }

  static std::string repeat(const char* glyph, int count) {
    std::string text;
    while (count-- > 0) text += glyph;
    return text;
  }
  static std::string align_left(const std::string& ascii, int width) {
    return ascii + repeat(" ", width - length(ascii));
  }
  static std::string align_right(const std::string& ascii, int width) {
    return repeat(" ", width - length(ascii)) + ascii;
  }

  std::string painted(const std::string& text, const std::string& codes) const {
    return colour_ && !codes.empty() ? "\x1b[" + codes + 'm' + text + "\x1b[0m" : text;
  }
  std::string painted(const std::string& text, Style style) const {
    return painted(text, "38;5;" + std::to_string(style.foreground) + ";48;5;" +
                             std::to_string(style.background));
  }
  std::string painted(const std::string& text, Tone tone) const {
    return painted(text, std::array{"", "1", "32", "1;31"}[static_cast<int>(tone)]);
  }

  std::string paragraph(const std::vector<Note>& notes) const {
    std::string text;
    for (const Note& line : wrap(notes, columns_)) text += painted(line.text, line.tone) + '\n';
    return text;
  }

  std::string page(Room room) {
    legend_ = {};
    std::vector<Block> panels;
    panels.reserve(canvas_.panels.size());
    for (const Panel& panel : canvas_.panels) {
      panels.push_back(panel_block(panel, room.panel_rows, 24));
    }
    std::string pictures = flow(panels, kGap);

    std::vector<Block> frames;
    for (const Panel* frame : spread(canvas_.frames, room.frames)) {
      frames.push_back(panel_block(*frame, room.frame_rows, 8));
    }
    if (frames.size() < canvas_.frames.size()) {
      pictures += '\n' + paragraph({showing(frames.size(), canvas_.frames.size(), "moments")});
    }
    pictures += flow(frames, kGap);

    for (const Chart& chart : canvas_.charts) pictures += '\n' + chart_text(chart);
    return paragraph(legend_.notes(canvas_)) + pictures + legend_text();
  }

  // A square is two characters wide, or more where it shows numbers.
  std::string square_text(Square square, int width) const {
    const Style ground = style_of(square.ground);
    const bool on_route = square.links != 0;
    if (!square.marked() && width > 2 && square.number != kNoNumber) {
      const std::string label = ground.before_number + std::to_string(square.number);
      return (on_route ? '[' : ' ') + align_right(label, width - 2) + (on_route ? ']' : ' ');
    }
    if (!square.marked() && !on_route && square.ground != Ink::kWave) {
      return repeat(ground.glyph, width);
    }
    std::string centre = on_route ? kLinkGlyphs[square.links] : ground.glyph;
    if (square.marked()) centre = std::string(1, canvas_.letter(square.mark));
    return repeat(square.linked(1) ? "─" : " ", width - 2) + centre +
           (square.linked(3) ? "─" : " ");
  }

  int square_width(const FittedMap& fitted) const {
    const Map& map = fitted.squares();
    bool prefixed = false;
    map.for_each_cell([&](Cell cell) {
      prefixed |= map[cell].number != kNoNumber && *style_of(map[cell].ground).before_number != 0;
    });
    const int width = fitted.digits() + prefixed + 2;
    return fitted.digits() > 0 && width * map.columns() + 2 <= columns_ ? width : 2;
  }

  Block panel_block(const Panel& panel, int most_rows, int narrowest) {
    const FittedMap fitted(panel.map, most_rows, std::min(2 * most_rows, (columns_ - 2) / 2));
    const Map& map = fitted.squares();
    const int width = square_width(fitted);
    const int inner = width * map.columns();
    Block block = {std::max(inner + 2, narrowest), {}};
    const std::string padding = repeat(" ", block.width - inner - 2);

    for (const Note& line : wrap(fitted.with_scale(panel.caption), block.width)) {
      block.lines.push_back(painted(line.text, line.tone) +
                            repeat(" ", block.width - length(line.text)));
    }
    block.lines.push_back("╔" + repeat("═", inner) + "╗" + padding);
    map.for_each_cell([&](Cell cell) {
      const Square square = map[cell];
      legend_.saw(square, width > 2, colour_ && square.links == 0);
      Style style = style_of(square.ground);
      if (square.ground == Ink::kWave) style.background = kWaveShades[fitted.shade(square)];
      if (square.links != 0) style = style_of(Ink::kRoute);
      if (square.marked()) style = style_of(square.mark);
      if (cell.column == 0) block.lines.emplace_back("║");
      block.lines.back() += painted(square_text(square, width), style);
      if (cell.column == map.columns() - 1) block.lines.back() += "║" + padding;
    });
    block.lines.push_back("╚" + repeat("═", inner) + "╝" + padding);
    return block;
  }

  // Blocks side by side, as many to a row as fit, with their last lines level.
  std::string flow(const std::vector<Block>& blocks, int gap) const {
    std::string text;
    for (std::size_t first = 0, end = 0; first < blocks.size(); first = end) {
      std::size_t height = 0;
      for (int used = 0; end < blocks.size(); used += blocks[end++].width + gap) {
        if (end > first && used + blocks[end].width > columns_) break;
        height = std::max(height, blocks[end].lines.size());
      }
      if (height > 1 || first == 0) text += '\n';
      for (std::size_t left = height; left > 0; --left) {
        for (std::size_t index = first; index < end; ++index) {
          const auto& [width, lines] = blocks[index];
          text += left <= lines.size() ? lines[lines.size() - left] : repeat(" ", width);
          text += repeat(" ", gap);
        }
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
      }
    }
    return text;
  }

  std::string chart_text(const Chart& chart) const {
    const int largest = std::max(chart.capacities[0], chart.capacities[1]);
    const int digits = length(std::to_string(largest));
    const int number_width = length(std::to_string(chart.steps.back().number));
    const int room = std::clamp((columns_ - number_width - 25) / 2 - digits, 1, 28);
    const auto bar_length = [&](int level) {
      return largest <= room ? level * (room / largest) : (level * room + largest - 1) / largest;
    };

    std::string text = paragraph(chart.caption);
    for (std::size_t index = 0; index < chart.steps.size(); ++index) {
      if (const long long left_out = chart.left_out_before(index)) {
        text += "... " + std::to_string(left_out) + " left out ...\n";
      }
      const Chart::Step& step = chart.steps[index];
      text += align_right(std::to_string(step.number), number_width);
      text += painted((step.tone == Tone::kWrong ? " ! " : "   ") + align_left(step.label, 8),
                      step.tone);
      for (const int vessel : {0, 1}) {
        const int filled = bar_length(step.levels[vessel]);
        text += (vessel == 0 ? "  A " : "  B ") +
                align_right(std::to_string(step.levels[vessel]), digits) + " [" +
                painted(repeat("█", filled), "38;5;33") +
                repeat(" ", bar_length(chart.capacities[vessel]) - filled) + ']';
      }
      text += '\n';
    }
    return text;
  }

  std::string legend_text() const {
    std::vector<Block> entries;
    for (const Key& key : legend_.keys(canvas_)) {
      const Style style = style_of(key.ink);
      std::string sample = key.ink == Ink::kWave ? "· " : repeat(style.glyph, 2);
      if (key.ink > Ink::kRoute) sample = {key.letter, ' '};
      const std::string meaning =
          std::string(key.ink == Ink::kRoute && legend_.has_numbers() ? "or [n] " : "") +
          key.meaning;
      entries.push_back({3 + length(meaning), {painted(sample, style) + ' ' + meaning}});
    }
    return flow(entries, 3);
  }

  const Canvas& canvas_;
  int columns_;
  bool colour_;
  Legend legend_;
};

}  // namespace kit
