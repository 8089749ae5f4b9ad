// Something near a problem that the user may expect to count, and that does not.
#pragma once

#include <vector>

#include "judge/base/file.h"

namespace wavefront {

struct Note {
  enum class Kind {
    tests_of_other_sources,
    answers_without_input,
    unpaired_files,   // named like a test's, but not surely one
    unlisted_tests,   // by the problem's settings
    ungrouped_tests,  // by their names
    unsearched_folders,
    ungenerated_data,
    foreign_settings,  // another judge's
    unused_settings,   // another problem's
    unused_tools,
    other_solutions,
    files_among_contestants,
    files_among_problems,
    undeclared_wrong_solutions,
  };
  Kind kind;
  std::vector<fs::path> paths;
};
using Notes = std::vector<Note>;

inline void add_note(Notes& notes, Note::Kind kind, const fs::path& path) {
  for (Note& note : notes) {
    if (note.kind == kind) return note.paths.push_back(path);
  }
  notes.push_back({kind, {path}});
}

}  // namespace wavefront
