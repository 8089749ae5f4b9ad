// The rules by which an output equals an answer.
#pragma once

#include <optional>

namespace wavefront {

struct Comparison {
  enum class Spacing {
    any,       // whitespace only separates words
    trailing,  // blanks at a line's end and blank lines at the very end do not count
    exact,
    // These two are LemonLime's.
    within_lines,  // blanks only separate words, but each word has to be on its line
    exact_lines,   // as `exact`, but for the kind of line break in the tests
  };

  Spacing spacing = Spacing::any;
  bool ignore_case = false;
  std::optional<double> absolute_tolerance{};
  std::optional<double> relative_tolerance{};

  bool has_tolerance() const { return absolute_tolerance || relative_tolerance; }
  bool is_bytewise() const { return spacing == Spacing::exact && !ignore_case && !has_tolerance(); }
};

}  // namespace wavefront
