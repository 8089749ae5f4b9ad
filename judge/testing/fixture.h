// Tests that use the judge as its users do: a folder of their own, a shell, and `judge` on the
// PATH.
#pragma once

#include <gmock/gmock.h>
#include <sys/types.h>

#include <functional>
#include <string>
#include <vector>

#include "judge/base/error.h"
#include "judge/base/file.h"
#include "judge/base/text.h"

namespace wavefront {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

#ifdef __SANITIZE_ADDRESS__
inline constexpr bool judge_is_sanitized = true;  // Its own memory then says nothing.
#else
inline constexpr bool judge_is_sanitized = false;
#endif

struct Finished {
  int status;  // 128 plus the signal, if there was one
  std::string out;
  std::string err;
  long peak_kib;  // of the shell and the processes that it waited for
};

// One entry of --json.
struct Entry {
  std::string problem;
  std::string solution;
  std::string name;
  std::string verdict;
  std::string message;
  double cpu_ms;
  double wall_ms;
  long memory_kib;
};

// The first test's entry, with its explanation.
struct Explained {
  std::string verdict;
  std::string file;
  int line;
  std::string text;
  std::string report;  // for people
};

class Judge : public testing::Test {
 protected:
  void SetUp() override;
  // Also checks that no temporary file and no process was left behind.
  void TearDown() override;

  void write(const std::string& name, const std::string& text) const;
  std::string read(const std::string& name) const;
  bool exists(const std::string& name) const;
  // A C program with the usual headers and `body` as its main function.
  void write_c(const std::string& name, const std::string& body,
               const std::string& before = "") const;
  // sum.c, and the test 1.in with 1.ans: "1 2" gives "3".
  void write_sum() const;
  // A legacy or 2025-09 package for that problem, in pkg/.
  void write_package(const std::string& settings) const;
  void configure(const std::string& yaml) const;

  bool has(const std::string& program) const { return shell(program + " --version").status == 0; }

  Finished shell(const std::string& command) const;
  // In the background, in a process group of its own, with both outputs in the file "log".
  pid_t start(const std::string& command) const;
  int stop(pid_t process, int signal) const;
  static bool eventually(const std::function<bool()>& condition);
  bool log_shows(const std::string& text, size_t times = 1) const;

  // Shell lines that every later command starts with.
  std::string preamble_;

  // With a terminal on all three streams, which gets what the shell lines `typed` print.
  Finished in_terminal(const std::string& command, const std::string& typed = ":") const;

  Explained explained(const std::string& arguments) const;

  // `judge run ARGUMENTS --no-explain --json -`, with the exit status checked against the verdicts.
  std::vector<Entry> run(const std::string& arguments) const;
  Entry run_one(const std::string& arguments) const;
  // The verdicts, or the tests' names, with spaces between them.
  std::string verdicts(const std::string& arguments) const;
  std::string names(const std::string& arguments) const;
  // Of the first solution: "WA 30/100: small AC 30, large WA 0".
  std::string scores(const std::string& arguments) const;
  // What a command that has to exit with status 2 printed.
  std::string refusal(const std::string& command) const;

  // Those that the judge started for this test.
  std::vector<pid_t> judged_processes() const;

  fs::path root_;
  fs::path folder_;

 private:
  pid_t spawn(const std::string& script) const;
};

}  // namespace wavefront
