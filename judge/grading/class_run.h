// Judges what a class has handed in, with all the builds and runs sharing the cores.
#pragma once

#include "judge/grading/tasks.h"
#include "judge/judging/prepared_problem.h"

namespace wavefront {

struct ClassRun {
  const ClassFolders& folders;
  const std::vector<Task>& tasks;
  const std::vector<Contestant>& contestants;
  std::string encoding;
  Words cxxflags;
  Schedule schedule;

  struct Outcome {
    size_t contestant;
    size_t task;
    const HandIn& hand_in;
    const Scorecard& card;  // with a compile error that has no text, unless the file was found
    const PreparedProblem* prepared;  // null if the problem is at fault
  };

  // Calls `take` once for each contestant and task, from any thread. Returns a hash of the tests
  // and the rules, which is the same on any machine.
  std::string run(const std::function<void(const Outcome&)>& take) const;
};

}  // namespace wavefront
