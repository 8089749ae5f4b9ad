// The problems that a class has been set.
#pragma once

#include "judge/grading/hand_in.h"
#include "judge/problem/rules.h"

namespace wavefront {

struct Task {
  std::string name;  // also that of its sources
  std::optional<Problem> problem{};
  std::string error{};  // why there is none
  bool tests_are_utf8 = true;
};

struct ClassFolders {
  fs::path root;  // where a .cdf would be
  fs::path problems;
  fs::path contestants;
};

// The files among the problems' folders that are no problem. Empty if a .cdf decides.
std::vector<fs::path> files_among_problems(const ClassFolders& folders);

// Those of the .cdf, or else of the folder, or else those of the suite that someone has handed in.
// Each has points. `adjust` applies what the teacher has asked for.
std::vector<Task> tasks_of_class(const ClassFolders& folders,
                                 const std::vector<Contestant>& contestants,
                                 const std::string& encoding,
                                 const std::function<void(Problem&)>& adjust);

}  // namespace wavefront
