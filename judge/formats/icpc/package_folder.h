// A package that is being written.
#pragma once

#include "judge/base/file.h"

namespace wavefront {

class PackageFolder {
 public:
  explicit PackageFolder(fs::path path) : path_(std::move(path)) {}

  const fs::path& path() const { return path_; }
  bool has(const fs::path& name) const { return fs::exists(path_ / name); }

  void add(const fs::path& name, std::string_view text) const;
  void add_script(const fs::path& name, const std::string& lines) const;

  // To a folder or a .zip file, which has to be replaceable.
  void deliver_to(const fs::path& destination) const;

 private:
  fs::path path_;
};

// Throws unless it is new, an empty folder, or an earlier export that nobody has changed.
void require_replaceable_export(const fs::path& destination);

// A package's names have only letters, digits and a few signs, none of those at either end.
std::string portable_name(std::string name);

}  // namespace wavefront
