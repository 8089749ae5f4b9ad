#include "judge/base/file.h"

#include <mutex>

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <climits>
#include <memory>

#include "judge/base/error.h"
#include "judge/base/text.h"
#include "judge/base/units.h"

namespace wavefront {
namespace {

std::map<std::string, std::string> displayed_names;
std::mutex displayed_names_mutex;

std::string with_displayed_name(std::string path) {
  const std::lock_guard lock(displayed_names_mutex);
  for (const auto& [folder, name] : displayed_names) {
    if (is_within(path, folder)) return name + path.substr(folder.size());
  }
  return path;
}

struct CloseFolder {
  void operator()(DIR* folder) const { closedir(folder); }
};
using OpenFolder = std::unique_ptr<DIR, CloseFolder>;

// Also for a folder that a program has made unreadable.
void for_each_entry(int parent, const char* name,
                    const std::function<void(int, const dirent&)>& work) {
  const int flags = O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC;
  if (faccessat(parent, name, R_OK | W_OK | X_OK, 0) != 0) fchmodat(parent, name, S_IRWXU, 0);
  const OpenFolder folder{fdopendir(openat(parent, name, flags))};
  while (const dirent* entry = folder ? readdir(folder.get()) : nullptr) {
    const std::string_view child = entry->d_name;
    if (child != "." && child != "..") work(dirfd(folder.get()), *entry);
  }
}

void remove_at(int parent, const char* name) {
  if (unlinkat(parent, name, 0) == 0 || errno != EISDIR) return;
  if (unlinkat(parent, name, AT_REMOVEDIR) == 0) return;
  for_each_entry(parent, name,
                 [](int folder, const dirent& entry) { remove_at(folder, entry.d_name); });
  unlinkat(parent, name, AT_REMOVEDIR);
}

uint64_t disk_use_at(int parent, const char* name, int depth) {
  if (depth > 200) return 1024 * gib;  // Too deep to count, so it must not pass for small.
  uint64_t size = 0;
  for_each_entry(parent, name, [&](int folder, const dirent& entry) {
    struct stat status {};
    if (entry.d_type != DT_LNK) fstatat(folder, entry.d_name, &status, AT_SYMLINK_NOFOLLOW);
    size += std::max<uint64_t>(status.st_blocks * 512, 4 * kib);
    if (S_ISDIR(status.st_mode)) size += disk_use_at(folder, entry.d_name, depth + 1);
  });
  return size;
}

void add_files_under(const fs::path& path, FolderWalk& walk, std::vector<fs::path>& files) {
  if (fs::is_regular_file(path)) return files.push_back(path);
  walk.visit(path, [&] {
    for (const FolderEntry& entry : list_folder(path))
      add_files_under(path / entry.name, walk, files);
  });
}

}  // namespace

File File::open(std::string path) {
  // Without O_NONBLOCK, a named pipe among the tests would hang the judge instead of failing.
  Fd fd(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  if (!fd) fail_errno("cannot read {}", path);
  return {std::move(path), std::move(fd)};
}

File File::create(std::string path) {
  Fd fd(::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
  if (!fd) fail_errno("cannot write {}", path);
  return {std::move(path), std::move(fd)};
}

size_t File::read_at(uint64_t offset, std::span<char> buffer) const {
  const ssize_t count = pread(fd.get(), buffer.data(), buffer.size(), offset);
  if (count < 0) fail_errno("cannot read {}", path);
  return count;
}

std::string File::read(size_t most) const {
  std::string bytes(std::min<uint64_t>(size(), most), '\0');
  size_t filled = 0;
  while (const size_t count = read_at(filled, std::span(bytes).subspan(filled))) filled += count;
  bytes.resize(filled);
  return bytes;
}

void File::write(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t count = ::write(fd.get(), bytes.data(), bytes.size());
    if (count < 0) fail_errno("cannot write {}", path);
    bytes.remove_prefix(count);
  }
}

uint64_t File::size() const {
  struct stat status {};
  if (fstat(fd.get(), &status) != 0) fail_errno("cannot read {}", path);
  return status.st_size;
}

std::string read_file(const fs::path& path) { return File::open(path).read(); }

void write_file(const fs::path& path, std::string_view bytes) { File::create(path).write(bytes); }

bool write_new_file(const fs::path& path, std::string_view bytes) {
  const File file{path, Fd(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666))};
  if (!file.fd && errno == EEXIST) return false;
  if (!file.fd) fail_errno("cannot write {}", file.path);
  try {
    file.write(bytes);
  } catch (const Error&) {
    remove_tree(path);  // Half a file would be taken for the user's work next time.
    throw;
  }
  return true;
}

void replace_file(const fs::path& path, std::string_view bytes) {
  const fs::path real = real_path(path);
  const fs::path draft =
      real.parent_path() / fmt::format(".{}.{}", real.filename().native(), gettid());
  if (!write_new_file(draft, bytes)) fail("{} is in the way", draft.native());
  if (fs::exists(real)) fs::permissions(draft, fs::status(real).permissions());
  if (rename(draft.c_str(), real.c_str()) != 0) fail_errno("cannot write {}", path.native());
}

void make_folders(const fs::path& path) {
  std::error_code error;
  if (!path.empty()) fs::create_directories(path, error);
  if (error) fail("cannot create the folder {}: {}", path.string(), error.message());
}

bool is_native_program(const fs::path& path) {
  return access(path.c_str(), R_OK | X_OK) == 0 && fs::is_regular_file(path) &&
         File::open(path).read(4) == "\177ELF";
}

std::vector<FolderEntry> list_folder(const fs::path& folder) {
  // fs::directory_iterator splits every path into parts, which shows with thousands of tests.
  const OpenFolder opened(opendir(folder.empty() ? "." : folder.c_str()));
  if (!opened && (errno == ENOENT || errno == ENOTDIR)) return {};
  if (!opened) fail_errno("cannot read the folder {}", folder.string());
  std::vector<FolderEntry> entries;
  while (const dirent* entry = readdir(opened.get())) {
    if (entry->d_name[0] == '.') continue;
    std::error_code broken_link;
    const bool is_folder =
        entry->d_type != DT_REG && fs::is_directory(folder / entry->d_name, broken_link);
    entries.push_back({entry->d_name, is_folder});
  }
  std::ranges::sort(entries, natural_less, &FolderEntry::name);
  return entries;
}

void FolderWalk::visit(const fs::path& folder, const std::function<void()>& work) {
  const std::string real = real_path(folder);
  if (std::ranges::any_of(open_, [&](const std::string& each) { return is_within(each, real); }))
    return;
  if (++visits_[real] > 100) fail("more than 100 chains of links lead to {}", display_path(real));
  open_.push_back(real);
  work();
  open_.pop_back();
}

std::vector<fs::path> files_under(const fs::path& path) {
  FolderWalk walk;
  std::vector<fs::path> files;
  add_files_under(path, walk, files);
  return files;
}

uint64_t disk_use(const fs::path& folder) { return disk_use_at(AT_FDCWD, folder.c_str(), 0); }

std::string real_path(const fs::path& path) {
  char real[PATH_MAX];
  if (realpath(path.empty() ? "." : path.c_str(), real) != nullptr) return real;
  const fs::path parent = path.parent_path();
  if (parent == path) return path;
  const fs::path normal = (real_path(parent) / path.filename()).lexically_normal();
  return normal.has_filename() ? normal : normal.parent_path();
}

bool is_within(std::string_view path, std::string_view folder) {
  return path.starts_with(folder) &&
         (path.size() == folder.size() || folder == "/" || path[folder.size()] == '/');
}

std::string stamp_of(const std::string& path) {
  struct stat status {};
  if (stat(path.c_str(), &status) != 0) return "";
  return fmt::format("{} {} {}.{}", status.st_ino, status.st_size, status.st_ctim.tv_sec,
                     status.st_ctim.tv_nsec);
}

void remove_tree(const fs::path& path) noexcept { remove_at(AT_FDCWD, path.c_str()); }

fs::path full_path(const fs::path& path) {
  const fs::path full = fs::absolute(path.empty() ? "." : path);
  // Only the file system knows what ".." means after a link.
  const bool climbs = full.native().find("/..") != std::string::npos;
  const fs::path normal = climbs ? fs::weakly_canonical(full) : full.lexically_normal();
  return normal.has_filename() ? normal : normal.parent_path();
}

void display_as(const fs::path& folder, const fs::path& name) {
  const std::lock_guard lock(displayed_names_mutex);
  displayed_names[folder] = name;
}

std::string display_path(const fs::path& path) {
  const std::string full = with_displayed_name(full_path(path));
  const std::string here = fs::current_path();
  if (full == here) return ".";
  return full.starts_with(here + '/') ? full.substr(here.size() + 1) : full;
}

}  // namespace wavefront
