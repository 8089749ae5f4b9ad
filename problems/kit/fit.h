// Making a canvas fit the room that a view has: smaller maps, fewer frames, shorter lines.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "canvas.h"

namespace kit {

using Votes = std::array<int, kInks>;

// The say that one cell of each ground has in a block. Waves and hazards count double, because they
// are often chequered or thin. A ground too rare to crowd the picture wins, or it would vanish.
inline Votes ground_weights(const Map& map, int side) {
  Votes cells{};
  map.for_each_cell([&](Cell cell) { ++cells[static_cast<int>(map[cell].ground)]; });
  const int blocks = map.rows() * map.columns() / (side * side);
  Votes weights{};
  for (int ink = 0; ink < kInks; ++ink) {
    const bool rare = static_cast<Ink>(ink) != Ink::kFloor && cells[ink] <= blocks / 3;
    weights[ink] = rare ? 2 * side * side : static_cast<Ink>(ink) >= Ink::kWave ? 2 : 1;
  }
  return weights;
}

// The winning ground of the block at `corner`, its weightiest mark, and the routes that leave it.
inline Square merge_block(const Map& map, Cell corner, int side, const Votes& weights) {
  Square merged;
  Votes votes{};
  int most_votes = 0;
  for (int index = 0; index < side * side; ++index) {
    const Cell offset = {index / side, index % side};
    if (!map.contains(corner + offset)) continue;
    const Square square = map[corner + offset];
    const int ground = static_cast<int>(square.ground);
    const int count = votes[ground] += weights[ground];
    if (count > most_votes || (count == most_votes && square.ground > merged.ground)) {
      most_votes = count;
      merged.ground = square.ground;
      merged.number = square.number;
    }
    merged.mark = std::max(merged.mark, square.mark);
    for (int direction = 0; direction < 4; ++direction) {
      const Cell next = offset + kSteps[direction];
      const bool leaves =
          std::min(next.row, next.column) < 0 || std::max(next.row, next.column) == side;
      if (leaves && square.linked(direction)) merged.links |= 1 << direction;
    }
  }
  return merged;
}

// A map of at most `most_rows` by `most_columns` squares.
class FittedMap {
 public:
  static constexpr int kShades = 6;

  FittedMap(const Map& map, int most_rows, int most_columns)
      : scale_(std::max(divide_up(map.rows(), most_rows), divide_up(map.columns(), most_columns))),
        squares_(divide_up(map.rows(), scale_), divide_up(map.columns(), scale_)) {
    const Votes weights = ground_weights(map, scale_);
    squares_.for_each_cell([&](Cell cell) {
      squares_[cell] = merge_block(map, {cell.row * scale_, cell.column * scale_}, scale_, weights);
      largest_number_ = std::max(largest_number_, squares_[cell].number);
    });
  }

  const Map& squares() const { return squares_; }

  // The length of the longest number, or 0 if there is none to show.
  int digits() const {
    if (scale_ > 1 || largest_number_ == kNoNumber) return 0;
    return static_cast<int>(std::to_string(largest_number_).size());
  }

  // From 0 to kShades - 1.
  int shade(Square square) const {
    if (square.number == kNoNumber) return kShades / 2;
    return static_cast<int>(1LL * square.number * kShades / (largest_number_ + 1LL));
  }

  std::vector<Note> with_scale(std::vector<Note> caption) const {
    const std::string side = std::to_string(scale_);
    if (scale_ > 1) caption.push_back({"A square is " + side + " x " + side + " cells."});
    return caption;
  }

 private:
  static int divide_up(int count, int size) { return (count + size - 1) / size; }

  int scale_;
  Map squares_;
  int largest_number_ = kNoNumber;
};

// At most `most` frames, evenly spread from the first to the last.
inline std::vector<const Panel*> spread(const std::vector<Panel>& frames, std::size_t most) {
  std::vector<const Panel*> chosen(std::min(frames.size(), most));
  const std::size_t gaps = std::max<std::size_t>(chosen.size(), 2) - 1;
  for (std::size_t index = 0; index < chosen.size(); ++index) {
    chosen[index] = &frames[index * (frames.size() - 1) / gaps];
  }
  return chosen;
}

inline Note showing(std::size_t shown, std::size_t all, const char* things) {
  return {"Showing " + std::to_string(shown) + " of " + std::to_string(all) + ' ' + things + '.'};
}

// One note a line, broken at spaces where there are any.
inline std::vector<Note> wrap(const std::vector<Note>& notes, std::size_t width) {
  std::vector<Note> lines;
  for (Note note : notes) {
    while (note.text.size() > width) {
      const std::size_t space = note.text.rfind(' ', width);
      const bool has_space = space != std::string::npos;
      lines.push_back({note.text.substr(0, has_space ? space : width), note.tone});
      note.text.erase(0, has_space ? space + 1 : width);
    }
    lines.push_back(note);
  }
  return lines;
}

}  // namespace kit
