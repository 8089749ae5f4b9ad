// Zip archives.
#pragma once

#include "judge/base/file.h"
#include "judge/base/units.h"

namespace wavefront {

// Puts all that the folder holds at the root of a new archive. Executable files stay so.
void zip_folder(const fs::path& folder, const fs::path& archive);

inline constexpr uint64_t most_unzipped_bytes = 4 * gib;
inline constexpr uint64_t most_zip_members = 200'000;

// Into a new folder, without __MACOSX. Throws before it writes anything if the archive is past
// those bounds, or if a member's name leads out of the folder. A link has to stay within it too.
void unzip(const fs::path& archive, const fs::path& folder);

}  // namespace wavefront
