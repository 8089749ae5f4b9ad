// Files and folders, with errors that name the file and the cause.
#pragma once

#include <unistd.h>

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace wavefront {

namespace fs = std::filesystem;

// Owns a file descriptor.
class Fd {
 public:
  Fd() = default;
  explicit Fd(int number) : number_(number) {}
  Fd(Fd&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Fd& operator=(Fd other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Fd() {
    if (number_ >= 0) close(number_);
  }

  int get() const { return number_; }
  explicit operator bool() const { return number_ >= 0; }

 private:
  int number_ = -1;
};

// An open file that knows its name.
struct File {
  std::string path;
  Fd fd;

  static File open(std::string path);
  static File create(std::string path);

  // Leaves the file's position alone, so that a program can still read from its start.
  size_t read_at(uint64_t offset, std::span<char> buffer) const;
  std::string read(size_t most = SIZE_MAX) const;
  void write(std::string_view bytes) const;
  uint64_t size() const;
};

std::string read_file(const fs::path& path);
void write_file(const fs::path& path, std::string_view bytes);
// Returns false, and changes nothing, if the file exists.
bool write_new_file(const fs::path& path, std::string_view bytes);
// The file is never seen half written. It keeps its permissions, and a link to it stays one.
void replace_file(const fs::path& path, std::string_view bytes);
void make_folders(const fs::path& path);
bool is_native_program(const fs::path& path);
// And no link to one.
inline bool is_plain_file(const fs::path& path) {
  return fs::is_regular_file(fs::symlink_status(path));
}

struct FolderEntry {
  std::string name;
  bool is_folder;
};

// In natural order, without hidden files. A folder that does not exist is empty.
std::vector<FolderEntry> list_folder(const fs::path& folder);
// Guards a walk through folders against links that lead back, or fan out without end.
class FolderWalk {
 public:
  // Does the work, unless the walk is in that folder or below it already.
  void visit(const fs::path& folder, const std::function<void()>& work);

 private:
  std::vector<std::string> open_;
  std::map<std::string, int> visits_;
};

// The path itself if it is a file, else every file below it.
std::vector<fs::path> files_under(const fs::path& path);
// Also removes what a program has made unreadable. Never follows a link.
void remove_tree(const fs::path& path) noexcept;

// The space that a folder's files take, with at least 4 KiB an entry. Never follows a link.
uint64_t disk_use(const fs::path& folder);

// Without links or dots, as far as it exists.
std::string real_path(const fs::path& path);
// Whether it is the folder or lies below it, going by the names alone.
bool is_within(std::string_view path, std::string_view folder);
// Changes when the file does. Empty if there is none.
std::string stamp_of(const std::string& path);

// The absolute path, without a closing slash or dots.
fs::path full_path(const fs::path& path);
// From now on, messages give this name for the folder, which is an archive's contents.
void display_as(const fs::path& folder, const fs::path& name);

// The path as a person would type it here.
std::string display_path(const fs::path& path);

}  // namespace wavefront
