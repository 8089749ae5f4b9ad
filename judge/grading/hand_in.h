// What one contestant has handed in for one problem.
#pragma once

#include "judge/base/file.h"
#include "judge/base/text.h"

namespace wavefront {

struct Contestant {
  std::string name;  // printable, and unlike any other's
  fs::path folder;
};

// A folder each, in the order of their names. `strays` gets the files that lie among them.
std::vector<Contestant> contestants_in(const fs::path& folder, const std::string& encoding,
                                       std::vector<fs::path>& strays);

inline constexpr uint64_t largest_source = 1 << 20;

struct HandIn {
  enum class State { found, missing, misnamed, doubled, empty, too_large, link, unreadable };

  State state = State::missing;
  Words files{};  // within the contestant's folder: the one, its rivals, or those that may be meant
  std::string text{};
};

// PROBLEM.cpp or PROBLEM/PROBLEM.cpp, in any language. `problems` are the names of all.
HandIn find_hand_in(const fs::path& folder, const std::string& problem, const Words& problems,
                    const std::string& encoding);

// As its compiler needs it. A program that prints its strings' bytes keeps them, unless the tests
// are UTF-8.
std::string compilable_text(const HandIn& hand_in, const std::string& encoding,
                            bool tests_are_utf8);

}  // namespace wavefront
