// The `cxxflags` of config.yaml and problem.yaml.
#pragma once

#include "judge/base/settings.h"

namespace wavefront {

// A path in -I, -isystem, -iquote, -include or -L is made absolute: it may start with ~/, or from
// the folder of the settings.
Words read_saved_flags(const Setting& setting, const fs::path& folder);

}  // namespace wavefront
