// A canvas as an SVG page. It brings its own paper, so it reads the same on light and dark pages.
#pragma once

#include <algorithm>
#include <cstring>
#include <string>
#include <vector>

#include "legend.h"
#include "svg_shapes.h"

namespace kit::svg {

class View {
 public:
  explicit View(const Canvas& canvas) : canvas_(canvas) {}

  std::string render() {
    const bool alone = canvas_.panels.size() == 1 && canvas_.frames.empty();
    std::vector<Block> panels;
    for (const Panel& panel : canvas_.panels) {
      panels.push_back(alone ? panel_block(panel, kAlone, 0)
                             : panel_block(panel, canvas_.frames.empty() ? kShared : kFilm, 208));
      if (alone) width_ = std::max(panels.back().width, 400);
    }
    if (!canvas_.frames.empty()) panels.push_back(film_block());
    if (canvas_.frames.empty()) make_equally_wide(panels);

    add_row({notes_block(legend_.notes(canvas_), width_)});
    flow(panels, kGap);
    add_stills();
    for (const Chart& chart : canvas_.charts) add_chart(chart);
    add_legend();

    const int width = width_ + 2 * kMargin;
    const int height = height_ - kGap + 2 * kMargin;
    return fill_in(
        "<svg xmlns='http://www.w3.org/2000/svg' width='$' height='$' viewBox='0 0 $ $' role='img' "
        "font-family='Helvetica, Arial, sans-serif' font-size='13'>\n<title>$</title>\n"
        "<rect x='.5' y='.5' width='$' height='$' rx='12' fill='$' stroke='#cfd4dc'/>\n$</svg>\n",
        width, height, width, height, escaped(canvas_.notes.front().text), width - 1, height - 1,
        kPaper, moved(kMargin, kMargin, body_));
  }

 private:
  static constexpr int kMargin = 22;
  static constexpr int kGap = 16;
  static constexpr int kLineHeight = 19;
  static constexpr int kLetterWidth = 8;  // Generous, because the font is the viewer's choice.
  static constexpr int kMostFrames = 30;
  static constexpr int kMostStills = 7;

  // A body below a caption. The height is the body's alone.
  struct Block {
    int width;
    int height;
    std::string body;
    int caption_height = 0;
    std::string caption{};
  };

  // The limits of a map: its side in pixels, its side in squares, and a square's side in pixels.
  struct Room {
    int pixels;
    int squares;
    int square_pixels;
  };
  static constexpr Room kAlone = {560, 112, 80};
  static constexpr Room kShared = {320, 64, 52};
  static constexpr Room kFilm = {320, 40, 106};
  static constexpr Room kStill = {80, 20, 26};

  static Block notes_block(const std::vector<Note>& notes, int width) {
    Block block = {width, 0, ""};
    for (const Note& line : wrap(notes, width / kLetterWidth)) {
      block.height += kLineHeight;
      block.body += text_line(0, block.height - 6, line);
    }
    return block;
  }

  static void make_equally_wide(std::vector<Block>& blocks) {
    int widest = 0;
    for (const Block& block : blocks) widest = std::max(widest, block.width);
    for (Block& block : blocks) block.width = widest;
  }

  Block panel_block(const Panel& panel, Room room, int narrowest) {
    const FittedMap fitted(panel.map, room.squares, room.squares);
    const Map& map = fitted.squares();
    const int side =
        std::min(room.pixels / std::max(map.rows(), map.columns()), room.square_pixels);
    const int width = std::max(side * map.columns(), narrowest);
    const bool still = room.pixels == kStill.pixels;
    const Block caption = notes_block(still ? panel.caption : fitted.with_scale(panel.caption),
                                      narrowest > 0 ? width : std::max(width, 400));
    const bool numbered = has_room_for_numbers(fitted, side);
    map.for_each_cell([&](Cell cell) { legend_.saw(map[cell], numbered, true); });
    return {width, side * map.rows(), map_shape(canvas_, fitted, side),
            caption.height + (caption.height > 0 ? 4 : 0), caption.body};
  }

  // Each frame is visible for its share of a loop. Without animation, the first one stays.
  Block film_block() {
    const std::vector<const Panel*> frames = spread(canvas_.frames, kMostFrames);
    const int count = static_cast<int>(frames.size());
    const int beats = count + 2;  // The last frame lingers.
    Block film = {0, 0, ""};
    for (int index = 0; index < count; ++index) {
      std::string values;
      for (int beat = 0; beat < beats; ++beat) {
        values += beat > 0 ? ";" : "";
        values += std::min(beat, count - 1) == index ? "inline" : "none";
      }
      const auto in_turn = [&](const std::string& part) {
        return fill_in(
            "<g display='$'><animate attributeName='display' values='$' calcMode='discrete' "
            "dur='$ms' repeatCount='indefinite'/>$</g>\n",
            index == 0 ? "inline" : "none", values, beats * (count > 12 ? 350 : 800), part);
      };
      const Block frame = panel_block(*frames[index], kFilm, 208);
      film = {frame.width, frame.height, film.body + in_turn(frame.body), frame.caption_height,
              film.caption + in_turn(frame.caption)};
    }
    return film;
  }

  void add_stills() {
    std::vector<Block> stills;
    for (const Panel* frame : spread(canvas_.frames, kMostStills)) {
      stills.push_back(panel_block(*frame, kStill, kStill.pixels));
    }
    if (stills.size() < canvas_.frames.size()) {
      const std::size_t all = canvas_.frames.size();
      Note note = showing(stills.size(), all, "moments");
      if (all > kMostFrames) note.text += fill_in(" The animation has $.", kMostFrames);
      add_row({notes_block({note}, width_)});
    }
    flow(stills, kGap);
  }

  void add_chart(const Chart& chart) {
    constexpr int kWidth = 82;
    constexpr int kTallest = 56;
    const int largest = std::max(chart.capacities[0], chart.capacities[1]);
    std::vector<Block> steps;
    for (std::size_t index = 0; index < chart.steps.size(); ++index) {
      if (const long long left_out = chart.left_out_before(index)) {
        steps.push_back({kWidth, kTallest,
                         text_line(kWidth / 2, 46, {std::to_string(left_out)}, "middle") +
                             text_line(kWidth / 2, 64, {"left out"}, "middle")});
      }
      const Chart::Step& step = chart.steps[index];
      const Tone tone = step.tone == Tone::kPlain ? Tone::kStrong : step.tone;
      const char* rim = step.tone == Tone::kPlain ? "none" : colour_of(tone);
      std::string body = fill_in(
          "<rect x='2' width='$' height='$' rx='8' fill='#f0f2f5' stroke='$' stroke-width='2'/>",
          kWidth - 4, kTallest + 54, rim);
      body += text_line(kWidth / 2, 19, {step.label, tone}, "middle");
      for (const int which : {0, 1}) {
        const int height = std::max(6, kTallest * chart.capacities[which] / largest);
        const int water = height * step.levels[which] / chart.capacities[which];
        body += moved(23 + 36 * which, kTallest + 30, vessel(height, water, step.levels[which]));
      }
      steps.push_back({kWidth, kTallest + 54, body});
    }
    add_row({notes_block(chart.caption, width_)});
    height_ -= kGap - 6;
    flow(steps, 0);
  }

  void add_legend() {
    std::vector<Block> entries;
    for (const Key& key : legend_.keys(canvas_)) {
      std::string sample = fill_in("<rect y='$' width='16' height='$' rx='2' fill='$'/>",
                                   key.ink == Ink::kRoute ? 6 : 0, key.ink == Ink::kRoute ? 4 : 16,
                                   colour_of(key.ink));
      if (key.ink > Ink::kRoute) {
        sample = fill_in("<g transform='translate(-4 -4) scale(2.4)' text-anchor='middle'>$</g>",
                         mark({}, key.ink, key.letter, 1));
      }
      const int letters = static_cast<int>(std::strlen(key.meaning));
      entries.push_back({26 + letters * 7, 16, sample + text_line(22, 13, {key.meaning})});
    }
    flow(entries, kGap);
  }

  // Blocks side by side, as many to a row as fit.
  void flow(const std::vector<Block>& blocks, int gap) {
    std::vector<Block> row;
    int used = 0;
    for (const Block& block : blocks) {
      if (!row.empty() && used + block.width > width_) {
        add_row(row, gap);
        row.clear();
        used = 0;
      }
      row.push_back(block);
      used += block.width + gap;
    }
    if (!row.empty()) add_row(row, gap);
  }

  // The captions start level, and so do the bodies.
  void add_row(const std::vector<Block>& row, int gap = 0) {
    int top = height_;
    for (const Block& block : row) top = std::max(top, height_ + block.caption_height);
    int bottom = top;
    int x = 0;
    for (const Block& block : row) {
      if (!block.caption.empty()) body_ += moved(x, height_, block.caption);
      body_ += moved(x, top, block.body);
      bottom = std::max(bottom, top + block.height);
      x += block.width + gap;
    }
    height_ = bottom + kGap;
  }

  const Canvas& canvas_;
  int width_ = 656;
  int height_ = 0;
  std::string body_;
  Legend legend_;
};

}  // namespace kit::svg
