#include "judge/process/supervisor.h"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <atomic>
#include <climits>
#include <csignal>
#include <mutex>

#include "judge/base/error.h"
#include "judge/process/channel.h"
#include "judge/process/warden.h"

namespace wavefront {
namespace {

constexpr char confined_tag = 'c';

pid_t supervisor_process = -1;
Fd supervisor_channel;
std::string temporary_folder;
std::atomic<bool> judge_is_ending = false;

// Programs start alike however the judge was started, and hold none of its files open.
int detach_from_judge(int channel) {
  setsid();
  prctl(PR_SET_NAME, "wavefront-ward");  // So that `pkill -9 judge` leaves us to clean up.
  for (int number = 1; number < SIGRTMIN; ++number) signal(number, SIG_DFL);
  const int lifeline = 3;
  dup2(channel, lifeline);
  fcntl(lifeline, F_SETFD, FD_CLOEXEC);
  const int nothing = open("/dev/null", O_RDWR);
  for (const int stream : {0, 1, 2}) dup2(nothing, stream);
  closefrom(lifeline + 1);
  // A limit of 1, unlike 0, also turns off dumps that the kernel would pipe to a crash reporter.
  const rlimit no_core_dumps{1, 1};
  setrlimit(RLIMIT_CORE, &no_core_dumps);
  setenv("LC_ALL", "C.UTF-8", 1);
  // These would change a verdict: one of them, for example, hides a forgotten flush.
  for (const char* name :
       {"PYTHONUNBUFFERED", "PYTHONOPTIMIZE", "PYTHONINSPECT", "PYTHONIOENCODING", "PYTHONWARNINGS",
        "PYTHONDEVMODE", "PYTHONSAFEPATH", "PYTHONINTMAXSTRDIGITS", "JAVA_TOOL_OPTIONS",
        "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS", "NODE_OPTIONS", "RUST_MIN_STACK", "BASH_ENV",
        "MALLOC_PERTURB_"}) {
    unsetenv(name);
  }
  // Contest programs never free, and the default quarantine alone would fill a memory limit.
  setenv("ASAN_OPTIONS", "detect_leaks=0:quarantine_size_mb=16", 0);
  return lifeline;
}

[[noreturn]] void be_supervisor(int channel) {
  const int lifeline = detach_from_judge(channel);
  for (;;) {
    char request[PATH_MAX + 2]{};
    Attachments attached;
    if (receive_message(lifeline, {request, PATH_MAX}, &attached) == 0) break;
    const pid_t warden = fork();
    if (warden == 0)
      be_warden(attached[0].get(), lifeline, request + 1, request[0] == confined_tag);
    const pid_t reply = warden < 0 ? -errno : warden;
    send_message(lifeline, as_message(reply));
  }
  while (wait(nullptr) > 0) {
  }
  remove_tree(temporary_folder);
  _exit(0);
}

// Safe in a signal handler.
void dismiss_supervisor() {
  judge_is_ending = true;
  shutdown(supervisor_channel.get(), SHUT_RDWR);
  TEMP_FAILURE_RETRY(waitpid(supervisor_process, nullptr, 0));
}

void clean_up_and_die(int number) {
  dismiss_supervisor();
  signal(number, SIG_DFL);
  raise(number);
}

}  // namespace

Supervisor::Supervisor() {
  uint64_t unguessable = 0;
  if (getrandom(&unguessable, sizeof unguessable, 0) < 0) fail_errno("cannot get a random name");
  const char* const chosen = std::getenv("TMPDIR");
  const fs::path parent = chosen != nullptr && chosen[0] != '\0' ? chosen : "/tmp";
  temporary_folder = fs::absolute(parent) / fmt::format("wavefront-{:016x}", unguessable);

  auto [ours, theirs] = make_channel();
  supervisor_process = fork();
  if (supervisor_process < 0) fail_errno("cannot start a process");
  if (supervisor_process == 0) be_supervisor(theirs.get());
  supervisor_channel = std::move(ours);

  for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
    if (signal(number, clean_up_and_die) == SIG_IGN) signal(number, SIG_IGN);  // As under nohup.
  }
  signal(SIGXFSZ, SIG_IGN);  // A failed write names the file; a signal would not.
}

Supervisor::~Supervisor() { dismiss_supervisor(); }

WardenLink hire_warden(const std::string& folder, bool confined) {
  static std::mutex one_at_a_time;
  const std::lock_guard lock(one_at_a_time);
  auto [ours, theirs] = make_channel();
  const int attached[] = {theirs.get()};
  pid_t warden = 0;
  if (!send_message(supervisor_channel.get(), (confined ? confined_tag : '-') + folder, attached) ||
      receive_message(supervisor_channel.get(), bytes_of(warden)) == 0) {
    report_lost_warden();
  }
  if (warden < 0) fail("cannot start a process: {}", std::strerror(-warden));
  return {std::move(ours), warden};
}

void report_lost_warden() {
  while (judge_is_ending) pause();  // Another thread is handling Ctrl-C; this is no error.
  fail("a helper process of the judge was killed");
}

std::string temporary_name() {
  static std::mutex mutex;
  static size_t count = 0;
  const std::lock_guard lock(mutex);
  if (count == 0 && mkdir(temporary_folder.c_str(), S_IRWXU) != 0) {
    fail_errno("cannot create the temporary folder {}", temporary_folder);
  }
  return fmt::format("{}/{}", temporary_folder, ++count);
}

}  // namespace wavefront
