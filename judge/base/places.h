// Where the judge's own files are.
#pragma once

#include "judge/base/file.h"

namespace wavefront {

// The folder above this program's bin/: the build folder, or where it was installed.
fs::path installation();
// Sources that are installed with the judge, to be built or run with the user's own tools.
fs::path shared_folder(const char* name);

fs::path home_folder();
// $XDG_CONFIG_HOME/wavefront and $XDG_CACHE_HOME/wavefront, with their usual defaults.
fs::path config_folder();
fs::path cache_folder();

}  // namespace wavefront
