// Programs may read files beside them, or those that config.yaml allows. What is kept of a run
// holds only while those stay the same.
#pragma once

#include "judge/problem/problem.h"
#include "judge/process/process.h"

namespace wavefront {

// Notes the files that the programs which end on this thread have read, or have looked for in vain.
class DataFiles {
 public:
  DataFiles(const Problem& problem, const Secrets& secrets);

  // With their hashes. Those of the problem are named from its folder, so the list suits a copy
  // too.
  std::string list() const;

  static bool are_unchanged(std::string_view list, const Problem& problem);

 private:
  const Problem& problem_;
  std::set<fs::path> files_;
  JournalTap tap_;
};

}  // namespace wavefront
