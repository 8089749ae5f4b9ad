// Compares two streams as they arrive, in constant memory.
#pragma once

#include <optional>
#include <string>

#include "judge/compare/comparison.h"
#include "judge/compare/cursor.h"
#include "judge/compare/difference.h"

namespace wavefront {

// Stops reading at the first difference.
std::optional<Difference> compare(ByteSource output, ByteSource answer, const Comparison& rules);

bool texts_match(std::string_view output, std::string_view answer, const Comparison& rules);

}  // namespace wavefront
