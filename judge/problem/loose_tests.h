// Finds input and answer files by their names.
#pragma once

#include "judge/problem/problem.h"

namespace wavefront {

inline constexpr std::string_view test_layouts =
    "X.in with X.ans or X.out, X.in1 with X.ans1 or X.out1, input1.txt with output1.txt, or in/X "
    "with out/X";

// Every test at any depth, in natural order.
std::vector<Test> tests_under(const fs::path& folder);
// The tests in the folder itself and under its test/ and tests/.
std::vector<Test> tests_near(const fs::path& folder);
// The same beside a source file, without those that are named after another source there.
std::vector<Test> tests_for_source(const fs::path& source);

}  // namespace wavefront
