// Splits an input into its cases, by its description or else by a guess.
#pragma once

#include <optional>
#include <span>

#include "judge/base/text.h"
#include "judge/description/core/syntax.h"

namespace wavefront {

struct Cases {
  std::vector<std::string_view> each;
  bool is_counted;          // by the first line
  std::string_view ending;  // a last line such as "0 0"

  // A list of queries, or a grid, can look the same as cases of one line.
  bool are_certain = false;

  // An input of only those cases.
  std::string input_of(size_t first, size_t count) const;
  std::string reversed_input() const;
};

// Absent unless the input fits the description, and has several cases by it.
std::optional<Cases> described_cases(const spec::Description& description, std::string_view input);

// An input with no count in front is taken to have one case for each line of the answer.
std::optional<Cases> split_into_cases(std::string_view input, size_t answer_lines);

}  // namespace wavefront
