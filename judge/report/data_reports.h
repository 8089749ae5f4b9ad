// Results for programs to read.
#pragma once

#include <span>
#include <string_view>

#include "judge/explain/explanation.h"
#include "judge/judging/scorecard.h"
#include "judge/report/destination.h"

namespace wavefront {

// Leaves the object open, for json_seal. The explanation is of the first card's first failure.
void write_json(std::span<const Scorecard> cards, const Explanation& explanation,
                const TextSink& sink);
void write_junit(std::span<const Scorecard> cards, const TextSink& sink);

}  // namespace wavefront
