// Writes the hashes of generated tests into a problem.yaml, and changes nothing else in it.
#pragma once

#include <map>

#include "judge/base/file.h"

namespace wavefront {

// `hashes` is by the names under `generated`. Throws if an entry is in a form that it cannot edit.
std::string with_hashes(std::string text, const fs::path& file,
                        const std::map<std::string, std::string>& hashes);

}  // namespace wavefront
