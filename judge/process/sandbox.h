// Confinement without root: Landlock for files and signals, seccomp for the rest.
#pragma once

#include <string>

#include "judge/base/file.h"

namespace wavefront {

// What this kernel cannot prevent, in a sentence; empty if it has everything.
std::string sandbox_gaps();

class Sandbox {
 public:
  // Applies to the calling process, for good, the parts that its children can inherit. Loading
  // the system call filter takes as long as a small test, so it is done once here.
  // On failure, returns false and sets errno.
  bool prepare(const char* writable_folder);
  // Confines a child about to exec, in a domain of its own so that it cannot signal its parent.
  // Safe after vfork. Does nothing unless prepared.
  bool enter() const;

 private:
  Fd ruleset_;
};

}  // namespace wavefront
