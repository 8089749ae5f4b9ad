// Puts a difference between two streams into words.
#pragma once

#include <string>

#include "judge/compare/cursor.h"

namespace wavefront {

// All printable.
struct Difference {
  std::string message;  // line 3: expected "5", got "6"
  std::string output;   // numbered lines around the difference, its own marked
  std::string answer;
};

struct WordAround {
  std::string_view text;  // as far as the cursor reaches
  size_t cursor;          // its index in the text
};
WordAround word_around(Cursor& cursor);

// Where two streams part. Spacing is named only where the rules let it count.
enum class Parting { in_word, between_words, in_spacing };

Difference describe_difference(Cursor& output, Cursor& answer, Parting place);

}  // namespace wavefront
