#include "judge/program/source_copy.h"

#include <set>

#include "judge/base/hash.h"

namespace wavefront {

SourceCopy::SourceCopy(const fs::path& source, const std::vector<fs::path>& headers)
    : root_(fs::is_directory(source) ? source : source.parent_path()) {
  std::set<fs::path> files(headers.begin(), headers.end());
  for (const fs::path& file : files_under(source)) files.insert(file);
  for (const fs::path& file : files) {
    while (!is_within(file.native(), root_.native())) root_ = root_.parent_path();
  }
  for (const fs::path& file : files) add(file, file);
}

void SourceCopy::add(const fs::path& path, const fs::path& file) {
  const fs::path name = path.lexically_relative(root_);
  std::erase_if(files_, [&](const CopiedFile& each) { return each.name == name; });
  files_.push_back({name, read_file(file), access(file.c_str(), X_OK) == 0});
}

void SourceCopy::fill_in(const Constants& constants) {
  for (CopiedFile& file : files_) file.content = with_constants(file.content, constants);
}

std::string SourceCopy::fingerprint() const {
  Fingerprint fingerprint;
  for (const auto& [name, content, is_executable] : files_) {
    fingerprint.add(name.native()).add(content).add(is_executable ? "x" : "");
  }
  return fingerprint.hex();
}

void SourceCopy::write_into(const fs::path& folder) const {
  for (const auto& [name, content, is_executable] : files_) {
    make_folders((folder / name).parent_path());
    write_file(folder / name, content);
    if (is_executable) fs::permissions(folder / name, fs::perms::owner_all);
  }
}

}  // namespace wavefront
