// Writes a problem as an ICPC package, in the legacy format that DOMjudge and Kattis both take.
#pragma once

#include "judge/formats/icpc/package_folder.h"
#include "judge/problem/problem.h"

namespace wavefront {

// What the package lacks of the problem.
struct ExportOmissions {
  bool statement = false;
  Words sections;  // of the README
  Words images;
};

// Throws if the format cannot express the problem, or the destination would become part of it.
void require_exportable(const Problem& problem, const fs::path& destination);

// All but the submissions.
ExportOmissions write_package(const Problem& problem, const std::vector<Test>& tests,
                              const PackageFolder& package);

// `folder` is one under submissions/, such as "accepted".
void add_to_package(const Problem& problem, const Submission& submission, const std::string& folder,
                    const PackageFolder& package);

}  // namespace wavefront
