#include "judge/sandbox/secrets.h"

#include <sys/stat.h>

#include <algorithm>

namespace wavefront {

Secrets::Secrets(const std::vector<std::string_view>& paths) {
  // Most paths share their folder with the one before, which is then resolved only once.
  std::string_view folder;
  std::string real_folder;
  for (const std::string_view given : paths) {
    const std::string path(given);
    struct stat status {};
    if (lstat(path.c_str(), &status) == 0 && S_ISLNK(status.st_mode)) {
      sorted_.push_back(real_path(path));
      continue;
    }
    const size_t slash = given.rfind('/');
    if (given.substr(0, slash + 1) != folder) {
      folder = given.substr(0, slash + 1);
      real_folder = real_path(std::string(folder));
    }
    sorted_.push_back((real_folder == "/" ? "" : real_folder) + path.substr(slash));
  }
  std::ranges::sort(sorted_);
}

bool Secrets::hide(std::string_view path, std::string_view within) const {
  for (; !path.empty() && path != within; path = path.substr(0, path.rfind('/'))) {
    if (std::binary_search(sorted_.begin(), sorted_.end(), path)) return true;
  }
  return false;
}

bool Secrets::lie_under(const std::string& folder) const {
  const auto next = std::ranges::lower_bound(sorted_, folder == "/" ? folder : folder + '/');
  return next != sorted_.end() && is_within(*next, folder);
}

}  // namespace wavefront
