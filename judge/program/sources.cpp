#include "judge/program/sources.h"

#include <algorithm>

#include "judge/base/error.h"
#include "judge/base/places.h"

namespace wavefront {
namespace {

bool is_named_as_entry_point(const fs::path& file) {
  return lowercase(file.stem().native()) == "main" || file.stem() == "__main__";
}

fs::path entry_point_of(const std::vector<fs::path>& files, const Language& language,
                        const std::string& name) {
  if (files.size() == 1 || language.is_c_family()) return files.front();
  for (const fs::path& file : files) {
    if (is_named_as_entry_point(file)) return file;
  }
  if (files.front().extension() == ".java") return files.front();  // Its classes will tell.
  fail<Unsupported>("{} has several sources and no entry point; name one of them main", name);
}

}  // namespace

Sources::Sources(const fs::path& file_or_folder) {
  const std::string name = display_path(file_or_folder);
  if (access(file_or_folder.c_str(), R_OK) != 0) fail_errno("cannot read {}", name);
  for (const fs::path& file : files_under(file_or_folder)) {
    const Language* const own = language_of(file);
    if (own == nullptr) continue;
    if (language != nullptr && language != own) {
      fail<Unsupported>("{} mixes the languages {} and {}", name, language->name, own->name);
    }
    language = own;
    files.push_back(file);
  }
  if (language == nullptr) {
    const std::string extension = file_or_folder.extension();
    fail<Unsupported>("{}: no language is set up for {}; add one in {}", name,
                      extension == ".py"  ? "Python 2"
                      : extension.empty() ? "it"
                                          : extension + " files",
                      (config_folder() / "config.yaml").string());
  }
  main = entry_point_of(files, *language, name);
}

void Sources::include(const fs::path& path, const fs::path& file) {
  if (!is_among(file.extension().native(), language->extensions) || is_among(path, files)) return;
  files.push_back(path);
  if (!language->is_c_family() && is_named_as_entry_point(path)) main = path;
}

Sources Sources::moved(const fs::path& from, const fs::path& to) const {
  Sources copy = *this;
  copy.main = to / main.lexically_relative(from);
  for (fs::path& file : copy.files) file = to / file.lexically_relative(from);
  return copy;
}

}  // namespace wavefront
