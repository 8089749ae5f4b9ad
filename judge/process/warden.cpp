#include "judge/process/warden.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <cstring>
#include <vector>

#include "judge/process/channel.h"
#include "judge/process/host_limits.h"
#include "judge/process/meter.h"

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
pid_t reap(pid_t which, int options, pid_t program, RunReport& report) {
  int status = 0;
  rusage usage{};
  const pid_t reaped = wait4(which, &status, options | __WALL, &usage);
  if (reaped <= 0) return reaped;
  if (reaped == program) report.status = status;
  report.usage.cpu += to_duration(usage.ru_utime) + to_duration(usage.ru_stime);
  report.usage.memory = std::max<uint64_t>(report.usage.memory, usage.ru_maxrss * kib);
  return reaped;
}

void kill_the_rest(pid_t program, RunReport& report) {
  for (pid_t reaped = 0; (reaped = reap(-1, WNOHANG, program, report)) >= 0;) {
    if (reaped > 0) continue;
    // The group dies at once, however fast it forks. Those who left it become our children.
    kill(-program, SIGKILL);
    for (const pid_t child : Kinship().children_of(getpid(), getpid())) kill(child, SIGKILL);
    reap(-1, 0, program, report);
  }
}

class Warden {
 public:
  explicit Warden(const WardenPost& post) : post_(post) {
    sigset_t child_signal;
    sigemptyset(&child_signal);
    sigaddset(&child_signal, SIGCHLD);
    sigprocmask(SIG_SETMASK, &child_signal, nullptr);
    child_ended_ = Fd(signalfd(-1, &child_signal, SFD_CLOEXEC | SFD_NONBLOCK));
    const bool ready = child_ended_ && prctl(PR_SET_CHILD_SUBREAPER, 1) == 0 &&
                       sandbox_.prepare(post.kind, post.scratch, post.journal_file);
    if (!ready) setup_error_ = errno;
  }

  [[noreturn]] void serve() {
    static char message[max_order_size];
    while (wait_for_news(-1, -1ms) == News::order) {
      Attachments attached;
      const size_t size = receive_message(post_.channel, message, &attached);
      if (size == 0) break;
      if (size < sizeof(StartOrder)) continue;  // A stop order that came too late.
      const RunReport report = run({message, size}, std::move(attached));
      send_message(post_.channel, as_message(report));
    }
    _exit(0);
  }

 private:
  enum class News { none, judge_left, order, child_ended };

  News wait_for_news(int child_signals, std::chrono::milliseconds timeout) const {
    pollfd events[] = {
        {post_.lifeline, POLLRDHUP, 0}, {post_.channel, POLLIN, 0}, {child_signals, POLLIN, 0}};
    TEMP_FAILURE_RETRY(poll(events, std::size(events), timeout.count()));
    if (events[0].revents != 0) return News::judge_left;
    if (events[2].revents != 0) return News::child_ended;
    return events[1].revents != 0 ? News::order : News::none;
  }

  RunReport run(std::span<char> message, Attachments attached) {
    RunReport report{.has_ended = true};
    const Clock::time_point started = Clock::now();
    const pid_t program = setup_error_ == 0 ? start(message, attached) : -1;
    report.start_error = setup_error_ == 0 ? start_error_ : setup_error_;
    if (program < 0) return report;
    attached = {};
    Meter meter(order_.limits, post_.scratch, order_.scratch_bytes);
    while (!report.stopped_for) {
      const auto timeout = std::chrono::ceil<std::chrono::milliseconds>(meter.until_due());
      const News news = wait_for_news(child_ended_.get(), std::max(timeout, 0ms));
      if (news == News::judge_left || news == News::order) break;
      signalfd_siginfo signal{};
      if (news == News::child_ended && read(child_ended_.get(), &signal, sizeof signal) > 0 &&
          reap(program, WNOHANG, program, report) != 0) {
        break;
      }
      if (meter.until_due() <= 0us) report.stopped_for = sample(meter);
    }
    report.usage.wall = since(started);
    kill_the_rest(program, report);
    if (!report.stopped_for && meter.scratch_is_overfull())
      report.stopped_for = Ending::over_scratch;
    report.usage.cpu = std::max(report.usage.cpu, meter.peak().cpu);
    report.usage.memory = std::max(report.usage.memory, meter.peak().memory);
    report.journal = sandbox_.take_journal();
    return report;
  }

  std::optional<Ending> sample(Meter& meter) {
    const Clock::time_point now = Clock::now();
    const std::optional<Ending> breach = meter.sample();
    const RunReport report{.activity = meter.activity(), .sampled = now, .usage = meter.peak()};
    offer_message(post_.channel, as_message(report));
    return breach;
  }

  pid_t start(std::span<char> message, const Attachments& attached) {
    std::memcpy(&order_, message.data(), sizeof order_);
    words_.clear();
    for (size_t at = sizeof order_; at < message.size(); at += std::strlen(&message[at]) + 1) {
      words_.push_back(&message[at]);
    }
    words_.insert(words_.begin() + 1 + order_.argument_count, nullptr);
    words_.push_back(nullptr);
    start_error_ = 0;
    const pid_t child = vfork();
    if (child == 0) become_program(attached);
    if (child < 0) start_error_ = errno;
    return child;
  }

  // Runs in the warden's memory, so it only makes system calls, and leaves errors in a member.
  [[noreturn]] void become_program(const Attachments& attached) {
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    set_soft_limit(RLIMIT_STACK, stack_for(order_.limits));
    set_soft_limit(RLIMIT_FSIZE, order_.limits.output + 1);
    const auto attach = [&](int stream) { return dup2(attached[stream].get(), stream) == stream; };
    if (attach(0) && attach(1) && attach(2) && chdir(words_[0]) == 0 &&
        Sandbox::enter(attached[3])) {
      syscall(SYS_execveat, AT_FDCWD, words_[1], &words_[1], &words_[2 + order_.argument_count], 0);
    }
    start_error_ = errno;
    _exit(127);
  }

  const WardenPost& post_;
  Fd child_ended_;
  Sandbox sandbox_;
  int setup_error_ = 0;
  volatile int start_error_ = 0;
  StartOrder order_{};
  std::vector<char*> words_;
};

}  // namespace

void be_warden(const WardenPost& post) { Warden(post).serve(); }

}  // namespace wavefront
