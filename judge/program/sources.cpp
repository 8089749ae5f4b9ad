#include "judge/program/sources.h"

#include <algorithm>
#include <set>

#include "judge/base/error.h"
#include "judge/base/places.h"
#include "judge/program/java.h"

namespace wavefront {
namespace {

fs::path entry_point_of(const std::vector<fs::path>& files, const Language& language,
                        const std::string& name) {
  if (files.size() == 1 || language.is_c_family()) return files.front();
  for (const fs::path& file : files) {
    if (lowercase(file.stem().native()) == "main" || file.stem() == "__main__") return file;
  }
  for (const fs::path& file : files) {
    if (file.extension() == ".java" && !java_names(file).main_class.empty()) return file;
  }
  fail<Unsupported>("{} has several sources and no entry point; name one of them main", name);
}

void add_names_in(std::string_view text, std::set<std::string>& names) {
  const auto in_name = [](char byte) { return is_word_byte(byte) || (byte & 0x80) != 0; };
  for (auto end = text.begin(); end != text.end();) {
    const auto start = std::find_if(end, text.end(), in_name);
    end = std::find_if_not(start, text.end(), in_name);
    names.emplace(start, end);
  }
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

std::vector<fs::path> Sources::with_named_neighbours() const {
  std::vector<fs::path> found = files;
  std::vector<fs::path> folders = {main.parent_path()};
  std::set<std::string> names;
  for (size_t read = 0; read < found.size();) {
    for (; read < found.size(); ++read) add_names_in(read_file(found[read]), names);
    for (size_t i = 0; i < folders.size(); ++i) {
      for (const auto& [name, is_folder] : list_folder(folders[i])) {
        const fs::path path = folders[i] / name;
        const bool is_named = names.contains(path.stem()) || name == "__init__.py";
        if (!is_named || access(path.c_str(), R_OK) != 0) continue;
        if (is_folder ? fs::is_symlink(path) : path.extension() != main.extension()) continue;
        std::vector<fs::path>& known = is_folder ? folders : found;
        if (std::ranges::count(known, path) == 0) known.push_back(path);
      }
    }
  }
  return found;
}

std::string Sources::main_class() const {
  const std::string declared = java_names(main).main_class;
  return declared.empty() ? main.stem().string() : declared;
}

Sources Sources::named_as_java_wants(const fs::path& folder) const {
  Sources renamed = *this;
  if (main.extension() != ".java" || files.size() > 1) return renamed;
  const std::string wanted = java_names(main).public_class;
  if (wanted == main.stem()) return renamed;
  renamed.files[0] = renamed.main = folder / (wanted + ".java");
  write_file(renamed.main, read_file(main));
  return renamed;
}

}  // namespace wavefront
