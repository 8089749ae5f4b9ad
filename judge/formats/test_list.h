// Gathers the tests that a settings file lists one by one, each with its own limits.
#pragma once

#include "judge/problem/problem.h"

namespace wavefront {

// A file that a downloaded problem names. Throws if that leads out of the problem's folder.
fs::path file_within(const fs::path& folder, const std::string& name);
// The same, and it has to exist.
fs::path existing_file_within(const fs::path& folder, const std::string& name);

class TestList {
 public:
  // Returns its position. A test that is listed again in the same way is the same test.
  size_t add(const std::string& name, const TestFiles& files, const Limits& limits,
             std::optional<double> full_marks = {});

  // The problem's limits become the largest of its tests'.
  void give_to(Problem& problem, std::vector<Group> groups) const;

 private:
  struct Entry {
    std::string name;
    TestFiles files;
    Limits limits;
    std::optional<double> full_marks;
  };

  std::vector<Entry> entries_;
  std::multimap<std::string, size_t> by_name_;
};

// Whole points, as Hydro and Luogu deal them: what is left of the total goes to those that have
// none, and the last ones get the remainder.
std::vector<double> with_rest_shared(const std::vector<std::optional<double>>& stated,
                                     double total);

}  // namespace wavefront
