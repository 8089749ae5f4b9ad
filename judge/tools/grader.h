// A package's own grader, which reads its members' verdicts and scores and prints the group's.
#pragma once

#include <mutex>

#include "judge/problem/grade.h"
#include "judge/tools/tool.h"

namespace wavefront {

class CustomGrader {
 public:
  CustomGrader(const Source& source, const Limits& limits, const SharedSecrets& secrets)
      : program_(build_tool(source, secrets)), limits_(limits) {}

  // It is asked only once about the same marks.
  Mark operator()(std::span<const Mark> members, const Words& arguments) const;

 private:
  Mark ask(const std::string& marks, const Words& arguments) const;

  Program program_;
  Limits limits_;
  mutable std::mutex mutex_;
  mutable std::map<std::pair<std::string, Words>, Mark> replies_;
};

}  // namespace wavefront
