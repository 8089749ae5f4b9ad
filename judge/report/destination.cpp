#include "judge/report/destination.h"

#include "judge/base/error.h"
#include "judge/base/file.h"
#include "judge/report/terminal.h"

namespace wavefront {

Destination::Destination(std::string path, std::string_view opening) : path_(std::move(path)) {
  if (path_.empty() || path_ == "-") return;
  const fs::path checked = fs::exists(path_) ? fs::path(path_) : full_path(path_).parent_path();
  if (access(checked.c_str(), W_OK) != 0) fail_errno("cannot write {}", path_);
  if (fs::is_directory(path_)) fail("cannot write {}: it is a folder", path_);
  if (!fs::is_regular_file(path_) || path_.starts_with("/dev/")) return;
  const std::string start = File::open(path_).read(opening.size());
  if (!start.empty() && start != opening) {
    fail(
        "{} holds something else, so it is not overwritten; name another file, or - for standard "
        "output",
        path_);
  }
}

void Destination::write(const std::function<void(const TextSink&)>& produce) const {
  if (path_ == "-") {
    produce([terminal = Terminal()](std::string_view text) { terminal.print(text); });
  } else if (!path_.empty()) {
    const File file = File::create(path_);
    produce([&](std::string_view text) { file.write(text); });
  }
}

}  // namespace wavefront
