// The least that any judge has to do: spawn, read, compare, wait. No limits and no confinement.
// `floor PROGRAM FOLDER COUNT` judges FOLDER/1.in to FOLDER/COUNT.in.
#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace {

char given[1 << 16];
char expected[1 << 16];

// Returns the end of the pipe that the program's output comes out of.
int spawn(char** command, int input) {
  int ends[2];
  if (input < 0 || pipe2(ends, O_CLOEXEC) != 0) std::exit(2);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  pid_t child = 0;
  if (posix_spawn(&child, command[0], &actions, nullptr, command, environ) != 0) std::exit(2);
  posix_spawn_file_actions_destroy(&actions);
  close(input);
  close(ends[1]);
  return ends[0];
}

bool child_succeeded() {
  int status = 0;
  rusage usage{};
  return wait4(-1, &status, 0, &usage) > 0 && status == 0;
}

bool same_bytes(int output, int answer) {
  bool same = true;
  for (ssize_t count = 0; same && (count = read(output, given, sizeof given)) > 0;) {
    same = read(answer, expected, count) == count && std::memcmp(given, expected, count) == 0;
  }
  same = same && read(answer, expected, 1) == 0;
  close(output);
  close(answer);
  return same;
}

int open_test(const char* folder, int number, const char* extension) {
  char path[4096];
  std::snprintf(path, sizeof path, "%s/%d.%s", folder, number, extension);
  return open(path, O_RDONLY | O_CLOEXEC);
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 4) return 2;
  char* program[] = {argv[1], nullptr};
  for (int number = 1; number <= std::atoi(argv[3]); ++number) {
    const int output = spawn(program, open_test(argv[2], number, "in"));
    if (!same_bytes(output, open_test(argv[2], number, "ans")) || !child_succeeded()) return 1;
  }
}
