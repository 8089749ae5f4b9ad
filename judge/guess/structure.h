// The lines of an input and what counts them, apart from the values that they hold.
#pragma once

#include <functional>
#include <map>
#include <optional>

#include "judge/base/text.h"
#include "judge/description/core/expression.h"

namespace wavefront::guess {

using spec::Int;

using Line = std::vector<std::string_view>;  // its words
using Sample = std::vector<Line>;            // without blank lines

Sample sample_of(std::string_view text);

// Each single word of a structure has a slot, which holds its value if that is an integer.
using Slots = std::vector<std::optional<Int>>;

struct Count {
  struct Form {
    const char* text;  // with A and B for the slots
    int cost;
    Int (*of)(Int a, Int b);
  };

  const Form* form = nullptr;  // null for a constant
  size_t a = 0;
  size_t b = 0;
  Int constant = 0;

  // Negative if it has no sensible value.
  Int value(const Slots& slots) const;
};

// Some single words, and then perhaps an array.
struct Row {
  size_t first_slot = 0;
  size_t words = 0;
  std::optional<Count> array{};
  bool is_free = false;                        // any number of words
  std::map<std::string_view, size_t> kinds{};  // or as many as the first one tells
};

struct Part;
using Structure = std::vector<Part>;

// A row, or else a repeated body.
struct Part {
  Row row{};
  Structure body{};
  Count count{};
  std::optional<Line> until{};  // in place of a count; empty for the end of the input
};

// A place in a sample, with the values that have been read.
struct Reading {
  const Sample* sample;
  size_t line = 0;
  Slots slots{};

  size_t lines_left() const { return sample->size() - line; }
};

// Told of each row that is read. `series` changes whenever a repeat begins.
using OnRow = std::function<void(const Row&, const Line&, const Slots&, size_t series)>;

// Returns false if the sample does not go on like that.
bool read(const Structure& structure, Reading& reading, const OnRow& on_row = nullptr);

bool reads_whole(const Structure& structure, const Sample& sample, const OnRow& on_row = nullptr);

}  // namespace wavefront::guess
