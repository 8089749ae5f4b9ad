// Someone else's program, taken out of its package so that nothing around it can be reached.
#pragma once

#include "judge/program/source.h"

namespace wavefront {

class SourceCopy {
 public:
  // Of the file or the folder, and of the headers that it needs from its package.
  SourceCopy(const fs::path& source, const std::vector<fs::path>& headers);

  // In place of any file that is at that path.
  void add(const fs::path& path, const fs::path& file);
  void fill_in(const Constants& constants);

  // The folder that the copy stands for.
  const fs::path& root() const { return root_; }
  std::string fingerprint() const;
  void write_into(const fs::path& folder) const;

 private:
  struct CopiedFile {
    fs::path name;
    std::string content;
    bool is_executable;
  };

  fs::path root_;
  std::vector<CopiedFile> files_;
};

}  // namespace wavefront
