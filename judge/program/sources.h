// The source files of a program, which is a file or a folder, and their language.
#pragma once

#include "judge/program/config.h"

namespace wavefront {

struct Sources {
  // Throws Unsupported if the language is not in the table.
  explicit Sources(const fs::path& file_or_folder);

  // Takes in a file that is yet to be put there, if it is a source of the same language.
  void include(const fs::path& path, const fs::path& file);

  // The same files in a copy of the folder `from`.
  Sources moved(const fs::path& from, const fs::path& to) const;

  const Language* language = nullptr;
  std::vector<fs::path> files;
  fs::path main;
};

}  // namespace wavefront
