// What a program is built from.
#pragma once

#include <map>
#include <optional>

#include "judge/base/file.h"
#include "judge/base/text.h"

namespace wavefront {

// A file that a problem adds to a solution, such as a header, or a driver that calls it.
struct IncludedFile {
  std::string language;  // empty for every language that has no files of its own
  fs::path file;
  fs::path name;  // beside the solution
};

// What stands for each "{{name}}".
using Constants = std::map<std::string, std::string>;

inline std::string with_constants(std::string text, const Constants& constants) {
  for (const auto& [name, value] : constants)
    text = replace_all(text, std::string("{{").append(name).append("}}"), value);
  return text;
}

struct Source {
  fs::path path;  // a source file, a folder of sources, or an executable
  Words flags{};  // for C and C++
  bool debug = false;
  // Set for someone else's code. It is built and run from a copy, which takes along only the
  // headers in this folder, and its compiler reads no more than a running solution.
  fs::path package{};
  // As on an online judge: without the user's header folders and macros.
  bool stands_alone = false;
  // One of a whole class's, alone in its folder. It is linked to be small, a compiler that runs out
  // of time or memory is its fault, and a failure is kept in the cache like a build.
  bool is_handed_in = false;
  // A problem's own tool may have data beside it.
  bool reads_its_folder = false;

  // For C and C++, from problem.yaml and -I. Unlike `flags`, they put no macro into a bundle.
  Words saved_flags{};
  // These two apply to the copy of a package's program.
  std::vector<IncludedFile> included{};
  Constants constants{};

  // For a build that is made to find out why another has failed.
  struct Instrumentation {
    Words flags;                           // for any language, after all others
    std::vector<fs::path> files{};         // that the flags name
    bool uses_precompiled_header = false;  // which pays only for flags that are used often
  };
  std::optional<Instrumentation> instrumentation{};
};

}  // namespace wavefront
