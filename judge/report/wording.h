// Puts the facts of judging into words. All that comes back is printable.
#pragma once

#include "judge/judging/schedule.h"
#include "judge/judging/scorecard.h"
#include "judge/problem/note.h"

namespace wavefront {

std::string describe(const Mismatch& mismatch);
// Why it failed, or what the checker said of an accepted output.
std::string describe(const Result& result);
std::string describe(const BuildFailure& failure);
std::string describe(const Note& note);
std::string describe(const Progress& progress);

// "40/100", or "40" where there is no most.
std::string score_out_of(double score, double max_score);

// For a program that uses files where the problem has the standard streams.
inline constexpr const char* named_files_hint =
    "(for named files, use --input-file and --output-file)";

// Something to show about a failure, such as the start of the input.
struct Exhibit {
  std::string title;
  std::string text;  // unlike the rest, not yet printable
};
std::vector<Exhibit> exhibits_of(const Result& result);

}  // namespace wavefront
