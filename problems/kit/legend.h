// What a view has really drawn, so that it explains that and nothing else.
#pragma once

#include <bitset>
#include <string>
#include <vector>

#include "canvas.h"

namespace kit {

class Legend {
 public:
  // A mark hides its square's number and ground.
  void saw(Square square, bool with_numbers, bool with_shades) {
    inks_.set(static_cast<int>(square.marked() ? square.mark : square.ground));
    if (square.links != 0) inks_.set(static_cast<int>(Ink::kRoute));
    if (square.marked() || square.number == kNoNumber) return;
    numbers_ |= with_numbers;
    shades_ |= with_shades && square.ground == Ink::kWave;
  }

  bool has_numbers() const { return numbers_; }

  // The canvas's notes, with the meaning of numbers and shades below the title.
  std::vector<Note> notes(const Canvas& canvas) const {
    std::vector<Note> notes = canvas.notes;
    if (canvas.numbers_are.empty() || !(numbers_ || shades_)) return notes;
    const std::string subject = !shades_ ? "Numbers" : numbers_ ? "Numbers and shades" : "Shades";
    notes.insert(notes.begin() + 1, {subject + " are " + canvas.numbers_are + '.'});
    return notes;
  }

  std::vector<Key> keys(const Canvas& canvas) const {
    std::vector<Key> keys;
    for (const Key& key : canvas.legend) {
      if (inks_[static_cast<int>(key.ink)]) keys.push_back(key);
    }
    return keys;
  }

 private:
  std::bitset<kInks> inks_;
  bool numbers_ = false;
  bool shades_ = false;
};

}  // namespace kit
