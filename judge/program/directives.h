// Finds the preprocessor directives of a C or C++ file, skipping comments and literals.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/base/file.h"
#include "judge/base/text.h"

namespace wavefront {

struct Directive {
  size_t begin;          // of the '#'
  size_t end;            // after its last character, before the line break
  std::string name;      // "include"
  std::string argument;  // trimmed, without comments and line splices
};

struct ScannedSource {
  std::string text;  // without a byte-order mark, with \n line breaks
  std::vector<Directive> directives;
  // The macro of an #ifndef, #define, ... #endif that encloses everything else.
  std::string guard;
};

ScannedSource scan_source(const fs::path& file);

// The text with a space for each comment and literal. Java's are like C's.
std::string code_only(std::string_view text);

// The folders that -I and -iquote name.
class IncludePath {
 public:
  explicit IncludePath(const Words& flags);
  // The local file that `"name"` or `<name>` means in `from`. Absent for a system header.
  std::optional<fs::path> resolve(std::string_view spelling, const fs::path& from) const;

 private:
  std::vector<fs::path> for_quotes_;
  std::vector<fs::path> for_both_;
};

// The file and each local header that it could include, under any #if.
std::vector<fs::path> with_local_headers(const fs::path& file, const IncludePath& path);

}  // namespace wavefront
