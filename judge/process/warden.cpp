#include "judge/process/warden.h"

#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <cstring>
#include <vector>

#include "judge/process/channel.h"
#include "judge/process/process_tree.h"
#include "judge/process/sandbox.h"

namespace wavefront {
namespace {

void set_soft_limit(decltype(RLIMIT_CPU) resource, rlim_t value) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(value, limit.rlim_max);
  setrlimit(resource, &limit);
}

Duration to_duration(timeval time) { return 1s * time.tv_sec + 1us * time.tv_usec; }

// Waits like wait4, and adds what the reaped process used to the report.
pid_t reap(pid_t which, int options, pid_t program, EndReport& report) {
  int status = 0;
  rusage usage{};
  const pid_t reaped = wait4(which, &status, options | __WALL, &usage);
  if (reaped <= 0) return reaped;
  if (reaped == program) report.status = status;
  report.cpu += to_duration(usage.ru_utime) + to_duration(usage.ru_stime);
  report.memory = std::max<uint64_t>(report.memory, usage.ru_maxrss * kib);
  return reaped;
}

void kill_the_rest(pid_t program, EndReport& report) {
  for (pid_t reaped = 0; (reaped = reap(-1, WNOHANG, program, report)) >= 0;) {
    if (reaped > 0) continue;
    // The group dies at once, however fast it forks. Those who left it become our children.
    kill(-program, SIGKILL);
    for (const pid_t child : children_of(getpid(), getpid())) kill(child, SIGKILL);
    reap(-1, 0, program, report);
  }
}

class Warden {
 public:
  Warden(int channel, int lifeline, const char* folder, bool confined)
      : channel_(channel), lifeline_(lifeline) {
    sigset_t child_signal;
    sigemptyset(&child_signal);
    sigaddset(&child_signal, SIGCHLD);
    sigprocmask(SIG_SETMASK, &child_signal, nullptr);
    child_ended_ = Fd(signalfd(-1, &child_signal, SFD_CLOEXEC | SFD_NONBLOCK));
    setenv("TMPDIR", folder, 1);
    const bool ready = child_ended_ && prctl(PR_SET_CHILD_SUBREAPER, 1) == 0 &&
                       (!confined || sandbox_.prepare(folder));
    if (!ready) setup_error_ = errno;
  }

  void serve() {
    static char message[max_order_size];
    while (wait_for_event(-1) == Event::order) {
      Attachments streams;
      const size_t size = receive_message(channel_, message, &streams);
      if (size == 0) return;
      if (size < sizeof(StartOrder)) continue;  // A stop order that came too late.
      const EndReport report = run({message, size}, std::move(streams));
      send_message(channel_, as_message(report));
    }
  }

 private:
  enum class Event { judge_left, order, child_ended };

  Event wait_for_event(int child_signals) const {
    pollfd events[] = {
        {lifeline_, POLLRDHUP, 0}, {channel_, POLLIN, 0}, {child_signals, POLLIN, 0}};
    TEMP_FAILURE_RETRY(poll(events, std::size(events), -1));
    if (events[0].revents != 0) return Event::judge_left;
    return events[2].revents != 0 ? Event::child_ended : Event::order;
  }

  EndReport run(std::span<char> message, Attachments streams) {
    EndReport report{};
    const Clock::time_point started = Clock::now();
    const pid_t program = setup_error_ == 0 ? start(message, streams) : -1;
    report.start_error = setup_error_ == 0 ? start_error_ : setup_error_;
    if (program < 0) return report;
    streams = {};
    while (wait_for_event(child_ended_.get()) == Event::child_ended) {
      signalfd_siginfo signal{};
      if (read(child_ended_.get(), &signal, sizeof signal) < 0) continue;
      if (reap(program, WNOHANG, program, report) != 0) break;
    }
    report.wall = since(started);
    kill_the_rest(program, report);
    return report;
  }

  pid_t start(std::span<char> message, const Attachments& streams) {
    std::memcpy(&order_, message.data(), sizeof order_);
    words_.clear();
    for (size_t at = sizeof order_; at < message.size(); at += std::strlen(&message[at]) + 1) {
      words_.push_back(&message[at]);
    }
    words_.push_back(nullptr);
    start_error_ = 0;
    const pid_t child = vfork();
    if (child == 0) become_program(streams);
    if (child < 0) start_error_ = errno;
    return child;
  }

  // Runs in the warden's memory, so it only makes system calls, and leaves errors in a member.
  [[noreturn]] void become_program(const Attachments& streams) {
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    set_soft_limit(RLIMIT_CPU, order_.cpu_seconds);
    set_soft_limit(RLIMIT_STACK, order_.stack_bytes);
    set_soft_limit(RLIMIT_FSIZE, order_.file_bytes);
    const auto attach = [&](int stream) { return dup2(streams[stream].get(), stream) == stream; };
    if (attach(0) && attach(1) && attach(2) && chdir(words_[0]) == 0 && sandbox_.enter()) {
      execv(words_[1], &words_[1]);
    }
    start_error_ = errno;
    _exit(127);
  }

  int channel_;
  int lifeline_;
  Fd child_ended_;
  Sandbox sandbox_;
  int setup_error_ = 0;
  volatile int start_error_ = 0;
  StartOrder order_{};
  std::vector<char*> words_;
};

}  // namespace

void be_warden(int channel, int lifeline, const char* folder, bool confined) {
  Warden(channel, lifeline, folder, confined).serve();
  _exit(0);
}

}  // namespace wavefront
