#include "judge/base/places.h"

#include <cstdlib>

namespace wavefront {
namespace {

fs::path user_folder(const char* variable, const char* under_home) {
  // The XDG specification says to ignore a relative path.
  const char* const chosen = std::getenv(variable);
  if (chosen != nullptr && chosen[0] == '/') return fs::path(chosen) / "wavefront";
  return home_folder() / under_home / "wavefront";
}

}  // namespace

fs::path shared_folder(const char* name) {
  return real_path(installation() / "share/wavefront" / name);
}

fs::path home_folder() {
  const char* const home = std::getenv("HOME");
  return fs::absolute(home != nullptr && home[0] != '\0' ? home : "/");
}

fs::path installation() { return fs::read_symlink("/proc/self/exe").parent_path().parent_path(); }
fs::path config_folder() { return user_folder("XDG_CONFIG_HOME", ".config"); }
fs::path cache_folder() { return user_folder("XDG_CACHE_HOME", ".cache"); }

}  // namespace wavefront
