// Where a new problem's folder and source go.
#pragma once

#include <optional>

#include "judge/base/file.h"

namespace wavefront {

// The source is named after the folder, and lies in it or beside it.
struct Layout {
  fs::path folder;
  bool has_source_beside;

  static Layout within(fs::path folder) { return {std::move(folder), false}; }
  static Layout beside(fs::path folder) { return {std::move(folder), true}; }

  // For when the name is taken.
  Layout numbered(int number) const {
    return {folder.native() + '-' + std::to_string(number), has_source_beside};
  }
};

// Letters and digits joined by hyphens, so it can be neither a path nor an option.
std::string plain_name(const std::string& title, const char* fallback);

// By `source_name` in config.yaml, from the current folder. Absent if the URL gives no short names.
std::optional<Layout> layout_from_url(const std::string& url, const std::string& title);

}  // namespace wavefront
