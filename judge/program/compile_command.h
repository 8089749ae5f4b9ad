// A language's commands, with their placeholders filled in.
#pragma once

#include "judge/program/source.h"
#include "judge/program/sources.h"

namespace wavefront {

// What {binary} is called in a build folder.
inline constexpr const char* binary_name = "program";

struct Placeholders {
  Sources sources;
  fs::path source_folder;
  fs::path build_folder;
  std::string main_class;

  Words fill_in(const Words& pattern) const;
};

// For C and C++: those of config.yaml, of the problem and of the command line, in that order.
Words users_flags(const Source& source);

// The language's `compile`, with the source's flags and its other placeholders still open.
Words compile_pattern(const Source& source, const Language& language);

// Flags with which a C or C++ program links and starts sooner. Not every program can have them.
Words fast_link_flags(const Words& command, const Language& language);

}  // namespace wavefront
