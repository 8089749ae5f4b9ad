#include "judge/program/program.h"

#include <algorithm>

#include "judge/base/error.h"
#include "judge/program/config.h"

namespace wavefront {
namespace {

bool is_runnable(const fs::path& path) {
  return access(path.c_str(), X_OK) == 0 && fs::is_regular_file(path);
}

// What a command may refer to by a relative path: all that is here, except test files.
Furniture things_in_current_folder() {
  std::vector<fs::path> things;
  for (const fs::directory_entry& entry : fs::directory_iterator(fs::current_path())) {
    const fs::path extension = entry.path().extension();
    const bool is_test = extension == ".in" || extension == ".ans" ||
                         (extension == ".out" && !is_runnable(entry.path()));
    if (!is_test) things.push_back(entry.path());
  }
  return std::make_shared<const std::vector<fs::path>>(std::move(things));
}

// Links cannot stand in for "..", so words that start with it get this folder in front.
std::string anchor_parent_paths(const std::string& command) {
  const std::string here = shell_quote(fs::current_path().native() + '/');
  std::string anchored;
  char quote = 0;
  for (size_t at = 0; at < command.size(); ++at) {
    const char byte = command[at];
    const bool is_quote = byte == '"' || byte == '\'';
    const bool starts_word = at == 0 || contains(" \t<>|;&(=:", command.substr(at - 1, 1));
    const std::string next = command.substr(at + (is_quote ? 1 : 0), 3);
    if (quote == 0 && starts_word && (next == "../" || trim(next) == "..")) anchored += here;
    if (is_quote && (quote == 0 || quote == byte)) quote = quote == 0 ? byte : 0;
    anchored += byte;
  }
  return anchored;
}

}  // namespace

Words Program::command_with(const Words& arguments, const Limits& limits) const {
  const uint64_t stack = std::min(limits.memory, gib);  // The most that Java takes.
  Words words = command;
  for (std::string& word : words) {
    if (!contains(word, "{")) continue;
    word = replace_all(word, "{memory_mib}", std::to_string(limits.memory / mib));
    word = replace_all(word, "{heap_mib}",
                       std::to_string(std::max<uint64_t>(limits.memory / mib, 88) - 64));
    word = replace_all(word, "{stack_mib}", std::to_string(stack / mib));
    word = replace_all(word, "{stack_kib}", std::to_string(stack / kib));
  }
  words.insert(words.end(), arguments.begin(), arguments.end());
  return words;
}

fs::path find_program(const std::string& name) {
  if (contains(name, "/")) return is_runnable(name) ? fs::absolute(name) : fs::path();
  const char* const variable = std::getenv("PATH");
  const std::string folders =
      replace_all(variable != nullptr ? variable : "/usr/bin:/bin", ":", "\n");
  for (const std::string_view folder : split_lines(folders)) {
    if (is_runnable(fs::path(folder) / name)) return fs::absolute(fs::path(folder) / name);
  }
  return {};
}

Program program_from_command(const std::string& command) {
  const std::string anchored = anchor_parent_paths(command);
  Program program{command, split_words(anchored)};
  if (program.command.empty()) fail("the command is empty");
  std::string& first = program.command[0];
  const fs::path found = find_program(first);
  const bool has_syntax = command.find_first_of("|&;<>()$`\\*?[#~\n") != std::string::npos;
  if (has_syntax || contains(first, "=") || (found.empty() && !contains(first, "/"))) {
    program.command = {"/bin/sh", "-c", anchored};
    program.through_shell = true;
  } else if (found.empty()) {
    fail("cannot run {}: {}", first,
         fs::exists(first) ? "it is not executable" : "there is no such file");
  } else {
    first = found;
  }
  // In "python3 typo.py", the interpreter's complaint would pass for the solution's crash.
  if (!program.through_shell && program.command.size() > 1) {
    const fs::path script = program.command[1];
    if (!script.native().starts_with('-') && !contains(script.native(), " ") &&
        !fs::exists(script) && language_with_extension(script.extension()) != nullptr) {
      fail("cannot run {}: there is no such file", script.string());
    }
  }
  program.furniture = things_in_current_folder();
  return program;
}

}  // namespace wavefront
