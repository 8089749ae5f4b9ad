// A file that the user has named for a report, a picture or a bundle; "-" is standard output.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace wavefront {

// Takes a text piece by piece.
using TextSink = std::function<void(std::string_view)>;

// A text ends with a hash of itself, in the syntax of its kind. That proves later that we wrote it
// and that nobody has changed it, so that it may be replaced.
struct Seal {
  std::string_view before;
  std::string_view after;

  size_t size() const { return before.empty() ? 0 : before.size() + 16 + after.size(); }
};
// A text with no place for one, such as CSV, leaves its hash in the cache.
inline constexpr Seal no_seal = {};
inline constexpr Seal json_seal = {", \"wavefront\": \"", "\"}\n"};  // It closes the object.
inline constexpr Seal xml_seal = {"<!-- wavefront ", " -->\n"};
inline constexpr Seal source_seal = {"// wavefront ", "\n"};

class Destination {
 public:
  // Fails at once if the file cannot be written, or if it holds anything without this seal:
  // `--json a.cpp` is an easy slip.
  Destination(std::string path, Seal seal);

  // Does nothing if the path is empty.
  void write(const std::function<void(const TextSink&)>& produce) const;

 private:
  bool is_stream() const {
    return path_ == "-" || path_ == "/dev/stdout" || path_ == "/dev/stderr";
  }
  void require_replaceable() const;

  std::string path_;
  Seal seal_;
};

// Takes options with their paths, which may be empty.
void require_different_files(const std::vector<std::pair<const char*, std::string>>& options);

}  // namespace wavefront
