#include "judge/formats/archive.h"

#include "judge/base/hash.h"
#include "judge/base/text.h"
#include "judge/base/zip.h"
#include "judge/program/cache.h"

namespace wavefront {

fs::path kept_in_cache(const std::string& key, const std::function<void(const fs::path&)>& fill) {
  static std::mutex mutex;
  static std::map<std::string, CacheEntry> held;
  const std::lock_guard lock(mutex);
  if (!held.contains(key)) held.emplace(key, CacheEntry::find_or_make(key, fill));
  return held.at(key).folder();
}

fs::path archive_in(const fs::path& path) {
  for (fs::path part = full_path(path); part.has_relative_path(); part = part.parent_path()) {
    if (lowercase(part.extension().native()) == ".zip" && fs::is_regular_file(part)) return part;
  }
  return {};
}

fs::path through_archive(const fs::path& path) {
  const fs::path archive = archive_in(path);
  if (archive.empty()) return full_path(path);
  // A problem is named after its folder.
  const fs::path name = archive.stem().native().starts_with('.') ? "archive" : archive.stem();
  const std::string key = Fingerprint().add(archive.native()).add(stamp_of(archive)).hex();
  const fs::path top =
      kept_in_cache(key, [&](const fs::path& folder) { unzip(archive, folder / name); }) / name;
  fs::path root = top;
  for (auto entries = list_folder(root);
       entries.size() == 1 && entries[0].is_folder && !fs::is_symlink(root / entries[0].name);
       entries = list_folder(root)) {
    root /= entries[0].name;
  }
  display_as(root, archive);
  const fs::path inner = full_path(path).lexically_relative(archive);
  return through_archive(fs::exists(root / inner) ? root / inner : top / inner);
}

}  // namespace wavefront
