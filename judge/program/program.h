// Something that can be run.
#pragma once

#include "judge/process/process.h"
#include "judge/program/cache.h"
#include "judge/program/diagnostics.h"

namespace wavefront {

struct Program {
  std::string name;
  Words command;
  std::shared_ptr<const Readable> readable{};
  std::string fingerprint{};  // changes whenever the program's behaviour could
  std::optional<CacheEntry> files{};
  Links links{};
  bool is_machine_code = false;  // in need of no interpreter
  bool through_shell = false;
  std::vector<Diagnostic> warnings{};  // that usually mean a bug, in any file

  Workspace workspace() const;
  // One run, with the placeholders for limits filled in.
  Launch launch(const Words& arguments, const Limits& limits) const;
};

// For a program that we have not built. One that is linked statically needs no toolchain.
Program program_as_it_is(std::string name, Words command,
                         const std::shared_ptr<Readable>& readable);

// A runtime with a heap limit of its own creates this file in the scratch folder when it is
// reached.
inline constexpr const char* out_of_memory_mark = ".out-of-memory";

}  // namespace wavefront
