// Turns what a user names on the command line into a problem.
#pragma once

#include "judge/problem/problem.h"

namespace wavefront {

struct Target {
  Problem problem;
  fs::path source{};  // set if the user named a source file
};

// The tests under the folder, under the problem's settings.
TestSet load_tests(const fs::path& folder, const Problem& problem);

// The folder of the problem that these tests belong to, if it has rules of its own.
std::optional<fs::path> problem_around(const fs::path& tests);

// What a command without a target means in the current folder. Empty if it holds no problem.
Words targets_here();

// The problems in a contest's folder or archive. Empty if the name is that of one problem.
Words problems_within(const std::string& name);

// `name` is a problem of the suite, a folder or an archive in any format, or a source file.
Target load_target(const std::string& name);

}  // namespace wavefront
