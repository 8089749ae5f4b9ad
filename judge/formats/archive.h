// Lets a path lead into a zip archive, as if that were a folder.
#pragma once

#include <functional>

#include "judge/base/file.h"

namespace wavefront {

// A folder in the cache, which stays until the judge ends.
fs::path kept_in_cache(const std::string& key, const std::function<void(const fs::path&)>& fill);

// The archive that the path is, or leads into. Empty if there is none.
fs::path archive_in(const fs::path& path);

// The full path, or its place in the unpacked archive. A folder that wraps all else may be left
// out.
fs::path through_archive(const fs::path& path);

}  // namespace wavefront
