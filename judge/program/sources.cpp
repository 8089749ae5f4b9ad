#include "judge/program/sources.h"

#include <algorithm>

#include "judge/base/error.h"
#include "judge/base/places.h"

namespace wavefront {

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
  const auto entry_point = std::ranges::find_if(files, [](const fs::path& file) {
    return lowercase(file.stem().native()) == "main" || file.stem() == "__main__";
  });
  main = entry_point != files.end() ? *entry_point : files.front();
}

std::string Sources::main_class() const {
  const std::string text = read_file(main);
  std::string package;
  std::string declared = main.stem();
  for (const std::string_view line : split_lines(text)) {
    const Words words =
        split_words(replace_all(replace_all(std::string(line), ";", " "), "{", " "));
    if (words.size() >= 2 && words[0] == "package") package = words[1] + '.';
    // Top-level classes start in the first column. The last one before main() holds it.
    const auto keyword = std::ranges::find(words, "class");
    if (words.end() - keyword >= 2 && is_letter(line[0])) declared = keyword[1];
    if (contains(line, "void main")) return package + declared;
  }
  return package + main.stem().string();
}

}  // namespace wavefront
