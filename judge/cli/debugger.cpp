#include "judge/cli/debugger.h"

#include <fmt/format.h>

#include "judge/explain/probed_run.h"
#include "judge/problem/test_file.h"
#include "judge/process/supervisor.h"
#include "judge/program/sources.h"
#include "judge/program/toolchain.h"

namespace wavefront {

Submission for_debugger(Submission submission) {
  if (find_program("gdb").empty()) fail("--gdb needs gdb, which is not installed");
  const Language* const language =
      submission.command.empty() ? Sources(submission.source.path).language : nullptr;
  if (language == nullptr || !language->is_machine_code)
    fail("--gdb takes a source in a compiled language, such as C, C++ or Rust");
  if (language->is_c_family()) submission.source.instrumentation = {debugger_flags()};
  submission.source.debug = !language->is_c_family();
  return submission;
}

void debug(const PreparedProblem& prepared, const Program& program, const Test* test) {
  const Temporary folder;
  make_folders(folder.path());
  const std::string& named = prepared.problem().input_file;
  std::string run = "run";
  if (test != nullptr) {
    fs::copy_file(TestFile(test->input).file().path,
                  fs::path(folder.path()) / (named.empty() ? "input" : named));
    for (const std::string& argument : test->settings->arguments)
      run += ' ' + shell_quote(argument);
    if (named.empty()) run += " < input";
  }
  // gdb stops where a sanitizer aborts. The leak check cannot work under a debugger.
  const std::string command = fmt::format(
      "cd {} && ulimit -S -s {}; ASAN_OPTIONS=abort_on_error=1:detect_leaks=0 "
      "UBSAN_OPTIONS=abort_on_error=1 exec gdb -q -ex {} -ex 'backtrace 12' {}{}",
      shell_quote(folder.path()), prepared.limits().memory / kib, shell_quote(run),
      shell_quote(program.command[0]),
      // Piped input has been used up, and gdb would quit at its end.
      isatty(STDIN_FILENO) == 0 && isatty(STDERR_FILENO) != 0 ? " </dev/tty" : "");
  // It also keeps Ctrl-C, which is meant for gdb, from ending the judge.
  if (std::system(command.c_str()) == -1) fail_errno("cannot start gdb");
}

}  // namespace wavefront
