// Something that can be run.
#pragma once

#include <optional>
#include <string>

#include "judge/base/text.h"
#include "judge/base/units.h"
#include "judge/process/workspace.h"
#include "judge/program/cache.h"

namespace wavefront {

struct Program {
  std::string name;
  Words command;
  std::string fingerprint{};  // changes whenever the program's behaviour could
  std::optional<CacheEntry> files{};
  Furniture furniture{};
  bool through_shell = false;

  // The command for one run, with the placeholders for limits filled in.
  Words command_with(const Words& arguments, const Limits& limits) const;
};

// The full path of a program named as in a shell; empty if there is none.
fs::path find_program(const std::string& name);

// A command as the user typed it, made to work from a scratch folder.
Program program_from_command(const std::string& command);

}  // namespace wavefront
