// Linked into a program, this makes it fork a copy of itself for each request on standard input,
// before any of its own code has run. That takes half as long as starting it anew.
//
// A request is three 32-bit numbers (the milliseconds allowed, and the sizes of what follows), the
// arguments, each ending in NUL, and the input. A reply is the output's size, or -1 for a run that
// has not ended well, and the output. server.py speaks the same.
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdint>
#include <cstring>

// The constructor and the destructor of std::ios_base::Init, if the program has them.
extern "C" [[gnu::weak]] void _ZNSt8ios_base4InitC1Ev(void*);
extern "C" [[gnu::weak]] void _ZNSt8ios_base4InitD1Ev(void*);

namespace {

// The streams and the locales are set up once, and stay so.
void prepare_streams() {
  char init = 0;
  if (_ZNSt8ios_base4InitC1Ev == nullptr || _ZNSt8ios_base4InitD1Ev == nullptr) return;
  _ZNSt8ios_base4InitC1Ev(&init);
  _ZNSt8ios_base4InitD1Ev(&init);
}

constexpr size_t largest_message = 1 << 20;

void receive(void* to, size_t size) {
  for (ssize_t count = 0; size > 0; size -= count, to = static_cast<char*>(to) + count) {
    count = read(STDIN_FILENO, to, size);
    if (count <= 0) _exit(0);
  }
}

void empty(int file) {
  if (ftruncate(file, 0) != 0 || lseek(file, 0, SEEK_SET) != 0) _exit(1);
}

bool ends_well(pid_t child, int32_t milliseconds) {
  const itimerval limit{{}, {milliseconds / 1000, milliseconds % 1000 * 1000L}};
  const itimerval none{};
  setitimer(ITIMER_REAL, &limit, nullptr);
  int status = 1;
  const bool has_ended = waitpid(child, &status, 0) == child;
  setitimer(ITIMER_REAL, &none, nullptr);
  if (!has_ended && kill(child, SIGKILL) == 0) waitpid(child, nullptr, 0);
  return has_ended && status == 0;
}

// Returns only in a copy.
__attribute__((constructor(101))) void serve(int argument_count, char** arguments) {
  const int input = memfd_create("input", 0);
  const int output = memfd_create("output", 0);
  const int nothing = open("/dev/null", O_WRONLY);
  // Shared, so that a fork has none of its pages to copy.
  char* const message = static_cast<char*>(mmap(
      nullptr, 2 * largest_message, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0));
  const rlimit file_size{largest_message, largest_message};
  struct sigaction interrupt {};
  interrupt.sa_handler = [](int) {};
  if (message == MAP_FAILED || dup2(nothing, STDERR_FILENO) < 0 ||
      setrlimit(RLIMIT_FSIZE, &file_size) != 0 || sigaction(SIGALRM, &interrupt, nullptr) != 0)
    _exit(1);
  prepare_streams();
  for (int32_t header[3];;) {
    receive(header, sizeof header);
    receive(message, header[1] + header[2]);
    empty(input);
    empty(output);
    if (pwrite(input, message + header[1], header[2], 0) != header[2]) _exit(1);
    const pid_t child = fork();
    if (child == 0) break;
    const int32_t size = child > 0 && ends_well(child, header[0])
                             ? pread(output, message + sizeof size, largest_message, 0)
                             : -1;
    std::memcpy(message, &size, sizeof size);
    if (write(STDOUT_FILENO, message, sizeof size + (size > 0 ? size : 0)) < 0) _exit(1);
  }
  char* next = message;
  for (int i = 1; i < argument_count; ++i, next += std::strlen(next) + 1) arguments[i] = next;
  signal(SIGALRM, SIG_DFL);
  dup2(input, STDIN_FILENO);
  dup2(output, STDOUT_FILENO);
}

}  // namespace
