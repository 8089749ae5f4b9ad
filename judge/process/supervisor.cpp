#include "judge/process/supervisor.h"

#include <fcntl.h>
#include <sys/mman.h>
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
#include "judge/process/host_limits.h"
#include "judge/process/warden.h"

namespace wavefront {
namespace {

// In a message, with the warden's channel and its journal file attached.
struct HireRequest {
  SandboxKind kind;
  char scratch[PATH_MAX];
};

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
  lift_soft_limits();
  return lifeline;
}

[[noreturn]] void be_supervisor(int channel) {
  const int lifeline = detach_from_judge(channel);
  for (;;) {
    HireRequest request{};
    Attachments attached;
    if (receive_message(lifeline, bytes_of(request), &attached) == 0) break;
    const pid_t warden = fork();
    if (warden == 0)
      be_warden({attached[0].get(), lifeline, attached[1].get(), request.kind, request.scratch});
    const pid_t reply = warden < 0 ? -errno : warden;
    send_message(lifeline, as_message(reply));
  }
  while (wait(nullptr) > 0) {
  }
  remove_tree(temporary_folder);
  _exit(0);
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
  lift_soft_limits();
  lift_open_file_limit();

  for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
    if (signal(number, clean_up_and_die) == SIG_IGN) signal(number, SIG_IGN);  // As under nohup.
  }
  signal(SIGXFSZ, SIG_IGN);  // A failed write names the file; a signal would not.
}

// Safe in a signal handler.
void dismiss_supervisor() {
  judge_is_ending = true;
  shutdown(supervisor_channel.get(), SHUT_RDWR);
  TEMP_FAILURE_RETRY(waitpid(supervisor_process, nullptr, 0));
}

Supervisor::~Supervisor() { dismiss_supervisor(); }

WardenLink hire_warden(const std::string& folder, const SandboxKind& kind) {
  static std::mutex one_at_a_time;
  const std::lock_guard lock(one_at_a_time);
  auto [ours, theirs] = make_channel();
  File journal{"a program's journal", Fd(memfd_create("journal", MFD_CLOEXEC))};
  if (!journal.fd) fail_errno("cannot create {}", journal.path);
  const int attached[] = {theirs.get(), journal.fd.get()};
  HireRequest request{kind, {}};
  folder.copy(request.scratch, sizeof request.scratch - 1);
  pid_t warden = 0;
  if (!send_message(supervisor_channel.get(), as_message(request), attached) ||
      receive_message(supervisor_channel.get(), bytes_of(warden)) == 0) {
    report_lost_warden();
  }
  if (warden < 0) fail("cannot start a process: {}", std::strerror(-warden));
  return {std::move(ours), std::move(journal)};
}

void report_lost_warden() {
  while (judge_is_ending) pause();  // Another thread is handling Ctrl-C; this is no error.
  fail("a helper process of the judge was killed");
}

const std::string& temporary_root() { return temporary_folder; }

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
