#include "judge/program/sources.h"

#include <algorithm>

#include "judge/base/error.h"
#include "judge/base/places.h"
#include "judge/program/directives.h"

namespace wavefront {
namespace {

struct JavaNames {
  std::string package;  // with its closing dot
  std::string public_class;
  std::string main_class;
};

// The words and braces that stand outside comments and literals.
Words java_tokens(const std::string& text) {
  Words tokens(1);
  for (const char byte : code_only(text)) {
    const bool in_name =
        is_letter(byte) || is_digit(byte) || contains("_$.", {&byte, 1}) || (byte & 0x80) != 0;
    if (in_name) tokens.back() += byte;
    if (!in_name && !tokens.back().empty()) tokens.emplace_back();
    if (byte == '{' || byte == '}') tokens.insert(tokens.end() - 1, {byte});
  }
  return tokens;
}

JavaNames java_names(const fs::path& file) {
  JavaNames names{"", file.stem(), file.stem()};
  const Words tokens = java_tokens(read_file(file));
  std::string current;
  bool is_public = false;
  int depth = 0;
  for (size_t i = 0; i + 1 < tokens.size(); ++i) {
    const std::string& token = tokens[i];
    depth += (token == "{" ? 1 : 0) - (token == "}" ? 1 : 0);
    if (depth == 1 && token == "void" && tokens[i + 1] == "main") names.main_class = current;
    if (depth > 0) continue;
    if (token == "package") names.package = tokens[i + 1] + '.';
    if (token == "public") is_public = true;
    if (token == "class" || token == "interface" || token == "enum" || token == "record") {
      current = tokens[i + 1];
      if (std::exchange(is_public, false)) names.public_class = current;
    }
  }
  return names;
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
  const auto entry_point = std::ranges::find_if(files, [](const fs::path& file) {
    return lowercase(file.stem().native()) == "main" || file.stem() == "__main__";
  });
  main = entry_point != files.end() ? *entry_point : files.front();
}

std::string Sources::main_class() const {
  const JavaNames names = java_names(main);
  return names.package + names.main_class;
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
