#include "judge/program/java.h"

#include <algorithm>

#include "judge/program/directives.h"

namespace wavefront {
namespace {

// The words and braces that stand outside comments and literals.
Words java_tokens(const std::string& text) {
  Words tokens(1);
  for (const char byte : code_only(text)) {
    const bool in_name = is_word_byte(byte) || byte == '$' || byte == '.' || (byte & 0x80) != 0;
    if (in_name) tokens.back() += byte;
    if (!in_name && !tokens.back().empty()) tokens.emplace_back();
    if (byte == '{' || byte == '}') tokens.insert(tokens.end() - 1, {byte});
  }
  return tokens;
}

}  // namespace

JavaNames java_names(const fs::path& file) {
  const Words tokens = java_tokens(read_file(file));
  std::string package;
  std::string public_class = file.stem();
  Words classes = {""};
  Words with_main;
  bool is_public = false;
  int depth = 0;
  for (size_t i = 0; i + 1 < tokens.size(); ++i) {
    const std::string& token = tokens[i];
    depth += (token == "{" ? 1 : 0) - (token == "}" ? 1 : 0);
    if (depth == 1 && token == "void" && tokens[i + 1] == "main" &&
        std::count(&tokens[i - std::min<size_t>(i, 3)], &tokens[i], "static") > 0) {
      with_main.push_back(classes.back());
    }
    if (depth > 0) continue;
    if (token == "package") package = tokens[i + 1] + '.';
    if (token == "public") is_public = true;
    if (token == "class" || token == "interface" || token == "enum" || token == "record") {
      classes.push_back(tokens[i + 1]);
      if (std::exchange(is_public, false)) public_class = classes.back();
    }
  }
  // A pasted library class may have a main method of its own.
  for (const std::string& likely : Words{public_class, "Main"}) {
    if (std::ranges::count(with_main, likely) > 0) return {public_class, package + likely};
  }
  return {public_class, with_main.empty() ? "" : package + with_main.front()};
}

}  // namespace wavefront
