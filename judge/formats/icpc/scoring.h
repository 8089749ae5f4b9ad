// The tree of groups of a scoring package, from the settings in its data/.
#pragma once

#include "judge/base/settings.h"
#include "judge/problem/problem.h"

namespace wavefront {

struct PackageScoring {
  bool is_legacy;
  bool has_custom_score;  // `validation: custom score`
  fs::path data;
};

// The problem's tests have to be known, in the package's order.
void read_package_scoring(Problem& problem, const PackageScoring& scoring);

// A folder's testdata.yaml or test_group.yaml, or a test's own file. Absent if there is none.
std::optional<Setting> package_settings(const fs::path& file, const Constants& constants);

}  // namespace wavefront
