#include "judge/program/compiler.h"

#include <sys/stat.h>

#include <csignal>

#include "judge/process/process.h"
#include "judge/program/config.h"
#include "judge/program/program.h"

namespace wavefront {
namespace {

// A full disk, or a crash or death of one of the compiler's own programs.
bool blames_the_machine(const std::string& printed) {
  for (const std::string_view line : split_lines(printed)) {
    if (line.starts_with(' ') || contains(line, "warning:"))
      continue;  // These may quote the source.
    for (const char* sign : {std::strerror(ENOSPC), std::strerror(EDQUOT), std::strerror(EFBIG)}) {
      if (contains(line, sign)) return true;
    }
    for (const char* sign : {"internal compiler error", "signal terminated program", "with signal",
                             "cannot execute", "cannot find -l", "collect2: fatal error"}) {
      if (contains(line, sign)) return true;
    }
  }
  return false;
}

}  // namespace

Words resolve_command(Words command, const fs::path& source) {
  const fs::path found = find_program(command.at(0));
  if (found.empty()) {
    fail<Unsupported>("{} needs {}, which is not installed", display_path(source), command[0]);
  }
  command[0] = found;
  return command;
}

std::string run_compiler(const Words& command, const fs::path& source, const fs::path& folder) {
  Workspace workspace(Trust::trusted);
  const Limits limits{config().compile_time_limit, 4 * gib, 1 * gib};
  Process process(workspace, {.command = command,
                              .limits = limits,
                              .folder = folder.empty() ? fs::current_path() : folder});
  std::string printed;
  char block[4 * kib];
  while (const size_t count = process.read(block)) {
    if (printed.size() < sizeof block) printed.append(block, count);
  }
  const Outcome outcome = process.finish();
  printed = replace_all(printed + outcome.errors, fs::current_path().string() + '/', "");
  if (outcome.succeeded()) return printed;
  // A shell, such as a version manager's launcher, exits with 126 or 127 if it lacks the program.
  if (outcome.ending == Ending::exited && outcome.code < 126 && !blames_the_machine(printed)) {
    workspace.require_free_space();
    throw CompileError(printed.empty() ? "the compiler " + outcome.describe() : printed);
  }
  fail("cannot build {}: {} {}\n{}", display_path(source), command[0], outcome.describe(),
       excerpt(printed, 10));
}

std::string identity_of(const fs::path& program) {
  struct stat status {};
  if (stat(program.c_str(), &status) != 0) fail_errno("cannot read {}", program.string());
  return fmt::format("{} {} {} {}.{}", program.string(), status.st_ino, status.st_size,
                     status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
}

std::vector<fs::path> read_dependencies(const fs::path& list) {
  if (!fs::exists(list)) return {};
  std::string rule = replace_all(read_file(list), "\\\n", " ");
  rule = rule.substr(0, rule.find('\n'));
  // Make has no quotes, and doubles dollars.
  rule = replace_all(replace_all(replace_all(rule, "'", "\\'"), "\"", "\\\""), "$$", "$");
  std::vector<fs::path> files;
  for (const std::string& word : split_words(rule.substr(rule.find(": ") + 1))) {
    const bool is_system = word.starts_with("/usr/include/") || contains(word, "/lib/gcc/") ||
                           contains(word, "/lib/clang/");
    if (!is_system && fs::is_regular_file(word)) files.push_back(full_path(word));
  }
  return files;
}

}  // namespace wavefront
