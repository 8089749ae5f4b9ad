#include "judge/program/cache.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>
#include <map>
#include <mutex>

#include "judge/base/error.h"
#include "judge/base/places.h"
#include "judge/process/supervisor.h"
#include "judge/program/config.h"

namespace wavefront {
namespace {

// Empty if the folder has gone, or cannot be locked as asked.
Fd lock_folder(const fs::path& folder, int how) {
  Fd lock(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  struct stat locked {};
  struct stat named {};
  const bool held = lock && flock(lock.get(), how) == 0 && fstat(lock.get(), &locked) == 0 &&
                    stat(folder.c_str(), &named) == 0 && locked.st_ino == named.st_ino;
  if (!held) return {};
  // The folder's time says when it was last used, to the minute.
  if (how == LOCK_SH && locked.st_mtime + 60 < time(nullptr)) futimens(lock.get(), nullptr);
  return lock;
}

// No key starts like this. Such a folder is an ordinary candidate for eviction once it is unlocked.
fs::path make_partial_folder() {
  std::error_code error;
  fs::create_directories(cache_folder(), error);
  std::string name = cache_folder() / "partial-XXXXXX";
  if (error || mkdtemp(name.data()) == nullptr) {
    fail("cannot write in the cache {}: {}; XDG_CACHE_HOME moves it", cache_folder().string(),
         std::strerror(error ? error.value() : errno));
  }
  return name;
}

bool evict(const fs::path& folder) {
  const Fd lock = lock_folder(folder, LOCK_EX | LOCK_NB);
  // Renamed first, so that an interrupt cannot leave half an entry under its key.
  const fs::path doomed = folder.parent_path() / ("partial-" + folder.filename().string());
  if (!lock || rename(folder.c_str(), doomed.c_str()) != 0) return false;
  remove_tree(doomed);
  return true;
}

uint64_t disk_use(const fs::path& folder) {
  uint64_t size = 4 * kib;
  std::error_code gone;
  for (fs::recursive_directory_iterator entry(folder, gone), end; entry != end;
       entry.increment(gone)) {
    struct stat status {};
    if (lstat(entry->path().c_str(), &status) == 0) size += status.st_blocks * 512;
  }
  return size;
}

void evict_least_recently_used() {
  std::multimap<fs::file_time_type, std::pair<fs::path, uint64_t>> by_age;
  uint64_t total = 0;
  for (const FolderEntry& entry : list_folder(cache_folder())) {
    const fs::path folder = cache_folder() / entry.name;
    std::error_code gone;
    const uint64_t size = disk_use(folder);
    by_age.emplace(fs::last_write_time(folder, gone), std::pair(folder, size));
    total += size;
  }
  for (const auto& [time, entry] : by_age) {
    if (total <= config().cache_size) return;
    if (evict(entry.first)) total -= entry.second;
  }
}

void move_contents(const fs::path& from, const fs::path& to) {
  for (const fs::directory_entry& entry : fs::directory_iterator(from)) {
    const fs::path target = to / entry.path().filename();
    if (rename(entry.path().c_str(), target.c_str()) == 0) continue;
    std::error_code error;  // The two are on different disks.
    fs::copy(entry.path(), target, fs::copy_options::recursive, error);
    if (error) {
      remove_tree(to);
      fail("cannot write in {}: {}", cache_folder().string(), error.message());
    }
  }
}

}  // namespace

std::optional<CacheEntry> CacheEntry::find(const std::string& key) {
  fs::path folder = cache_folder() / key;
  Fd lock = lock_folder(folder, LOCK_SH);
  if (!lock) return std::nullopt;
  return CacheEntry(std::move(folder), std::move(lock));
}

CacheEntry CacheEntry::store(const std::string& key, const fs::path& folder) {
  fs::path partial;
  Fd lock;
  for (int attempt = 0; !lock; ++attempt) {  // Another judge may evict it before it is locked.
    if (attempt == 10) fail_errno("cannot lock a folder in {}", cache_folder().string());
    partial = make_partial_folder();
    lock = lock_folder(partial, LOCK_SH);
  }
  move_contents(folder, partial);
  write_file(partial / ".key", key);  // Never empty, so that no rename can replace the folder.
  const fs::path final_name = cache_folder() / key;
  while (rename(partial.c_str(), final_name.c_str()) != 0) {
    if (errno != ENOTEMPTY && errno != EEXIST) fail_errno("cannot write {}", final_name.string());
    if (std::optional<CacheEntry> theirs = find(key)) {
      remove_tree(partial);
      return *theirs;
    }
    if (errno == EACCES) fail_errno("cannot read {}", final_name.string());
  }
  evict_least_recently_used();
  return {final_name, std::move(lock)};
}

CacheEntry CacheEntry::find_or_make(const std::string& key,
                                    const std::function<void(const fs::path&)>& fill) {
  static std::mutex table_mutex;
  static std::map<std::string, std::mutex> makers;
  std::unique_lock table_lock(table_mutex);
  std::mutex& maker = makers[key];
  table_lock.unlock();

  const std::lock_guard lock(maker);
  if (std::optional<CacheEntry> entry = find(key)) return *entry;
  const Temporary folder;
  make_folders(folder.path());
  fill(folder.path());
  return store(key, folder.path());
}

void CacheEntry::forget(const std::string& key) { evict(cache_folder() / key); }

}  // namespace wavefront
