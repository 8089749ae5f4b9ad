// Results for programs to read.
#pragma once

#include <span>
#include <string_view>

#include "judge/judging/result.h"

namespace wavefront {

// Takes a report piece by piece.
using TextSink = std::function<void(std::string_view)>;

void write_json(std::span<const Scorecard> cards, const TextSink& sink);
void write_junit(std::span<const Scorecard> cards, const TextSink& sink);

}  // namespace wavefront
