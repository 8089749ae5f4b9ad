// Judges one program on one test.
#pragma once

#include "judge/judging/test_file.h"
#include "judge/judging/tools.h"

namespace wavefront {

class Referee {
 public:
  // Builds the problem's checkers and interactor.
  explicit Referee(const Problem& problem);

  // What goes wrong on our side becomes JE.
  Result judge(const Program& solution, const Test& test, const Limits& limits) const;
  // Judges an output that is in a file already.
  Result check(const Test& test, const std::string& output) const;

 private:
  struct Bout;

  Result run_alone(Bout& bout) const;
  Result run_with_interactor(Bout& bout) const;
  Result check(const Test& test, const TestFile& input, const File& output) const;
  TestFile open(const Test& test, const std::string& path) const;

  const Problem& problem_;
  std::vector<Program> checkers_;
  std::optional<Program> interactor_;
};

}  // namespace wavefront
