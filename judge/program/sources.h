// The source files of a program, which is a file or a folder, and their language.
#pragma once

#include "judge/program/config.h"

namespace wavefront {

struct Sources {
  // Throws Unsupported if the language is not in the table.
  explicit Sources(const fs::path& file_or_folder);

  // With the files nearby that they could import: those of the same kind whose name they mention.
  std::vector<fs::path> with_named_neighbours() const;

  // The class that has Java's main method.
  std::string main_class() const;
  // Java wants a public class in a file of its name, and online judges rename the file to suit.
  // If that is needed, the result has such a copy in `folder`.
  Sources named_as_java_wants(const fs::path& folder) const;

  const Language* language = nullptr;
  std::vector<fs::path> files;
  fs::path main;
};

}  // namespace wavefront
