// Sets what is left of a listing as text.
#pragma once

#include "judge/bundle/needed_code.h"

namespace wavefront {

// A token, and the whitespace that it now follows.
struct PlacedToken {
  const ListedToken* token;
  std::string gap;
};
using PlacedTokens = std::vector<PlacedToken>;

// Adds the comments of the code that is `needed`, and every licence. Drops repeated includes and
// joins namespaces. If it is bold, it also gathers the standard includes at the top.
PlacedTokens lay_out(const Listing& listing, const Kept& possible, const Kept& needed,
                     Caution caution);

std::string text_of(const PlacedTokens& layout);

// Each token is on its statement_line, so that __LINE__ and the compiler's records agree.
std::string text_on_original_lines(const PlacedTokens& layout, std::string_view file_name);

}  // namespace wavefront
