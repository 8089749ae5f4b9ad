// Results for programs to read.
#pragma once

#include "judge/explain/explanation.h"
#include "judge/report/destination.h"
#include "judge/report/sheet.h"

namespace wavefront {

// Leaves the object open, for json_seal. The explanation is of the first row's first failure.
void write_json(const Sheet& sheet, const Explanation& explanation, const TextSink& sink);
// What `grade` has written so.
Sheet read_json(const fs::path& file);

void write_junit(std::span<const Scorecard> cards, const TextSink& sink);

}  // namespace wavefront
