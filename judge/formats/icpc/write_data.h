// Writes a problem's tests and groups as the data/ of a legacy package.
#pragma once

#include "judge/formats/icpc/package_folder.h"
#include "judge/problem/problem.h"

namespace wavefront {

// `has_custom_score` says that the validator writes each test's score.
void write_package_data(const Problem& problem, const std::vector<Test>& tests,
                        bool has_custom_score, const PackageFolder& package);

// Shell lines that define `give MARKS FULL` for a protocol's adapter, from the arguments that
// those groups pass.
std::string_view scoring_adapter();

}  // namespace wavefront
