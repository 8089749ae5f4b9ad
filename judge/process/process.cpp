#include "judge/process/process.h"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/wait.h>

#include <atomic>

#include "judge/base/error.h"
#include "judge/process/channel.h"
#include "judge/process/host_limits.h"
#include "judge/process/refused_memory.h"

namespace wavefront {
namespace {

constexpr size_t pipe_block = 64 * kib;
constexpr size_t errors_kept_at_start = 64 * kib;
constexpr size_t errors_kept_at_end = 256 * kib;  // A Java stack trace can be half as long.

std::atomic<bool> runs_cancelled = false;

std::atomic<bool> run_was_unobserved = false;
thread_local std::function<void(const Journal&)> journal_tap;

std::string start_order(const Launch& launch, const Workspace& workspace) {
  const StartOrder order{launch.limits,
                         launch.limits.output + scratch_margin + workspace.bytes_placed(),
                         launch.command.size()};
  std::string message(as_message(order));
  const auto add = [&](const std::string& word) { message.append(word.c_str()) += '\0'; };
  add(launch.folder.empty() ? workspace.folder() : launch.folder);
  for (const std::string& word : launch.command) add(word);
  for (const std::string& variable : *launch.environment) add(variable);
  add("TMPDIR=" + workspace.folder());
  // Some compilers, such as Go's, do not work without a cache.
  if (launch.permissions.readable) add("XDG_CACHE_HOME=" + workspace.folder());
  if (message.size() > max_order_size) fail("the command for {} is too long", launch.command[0]);
  return message;
}

int empty_input() {
  static const File nothing = File::open("/dev/null");
  return nothing.fd.get();
}

}  // namespace

void set_runs_cancelled(bool cancelled) { runs_cancelled = cancelled; }

bool some_run_was_unobserved() { return run_was_unobserved; }

JournalTap::JournalTap(std::function<void(const Journal&)> take)
    : outer_(std::exchange(journal_tap, std::move(take))) {}
JournalTap::~JournalTap() { journal_tap = std::move(outer_); }

Pipe::Pipe() {
  int ends[2];
  if (pipe2(ends, O_CLOEXEC) != 0) fail_errno("cannot create a pipe");
  reader = Fd(ends[0]);
  writer = Fd(ends[1]);
}

size_t Pipe::unread() const {
  int count = 0;
  ioctl(reader.get(), FIONREAD, &count);
  return count;
}

void wait_for_events(std::span<pollfd> events) {
  if (poll(events.data(), events.size(), -1) < 0 && errno != EINTR) {
    fail_errno("cannot wait for a program");
  }
  if (runs_cancelled) throw Cancelled{};
}

// We keep the pipes' write ends open: the warden's report, not the end of a pipe, ends a run.
Process::Process(Workspace& workspace, const Launch& launch)
    : workspace_(workspace),
      program_(launch.command.at(0)),
      limits_(launch.limits),
      permissions_(launch.permissions),
      idle_clock_(limits_),
      waits_for_a_person_(launch.waits_for_a_person),
      is_woken_unseen_(launch.is_woken_unseen),
      on_output_(launch.on_output),
      on_errors_(launch.on_errors) {
  if (launch.output < 0) output_.emplace();
  permissions_.scratch = workspace.folder();
  const Fd ruleset = make_ruleset(permissions_, launch.input);
  const int attached[] = {launch.input < 0 ? empty_input() : launch.input,
                          output_ ? output_->writer.get() : launch.output, errors_.writer.get(),
                          ruleset.get()};
  if (!send_message(workspace.warden().channel.get(), start_order(launch, workspace),
                    std::span(attached, ruleset ? 4 : 3))) {
    workspace.retire();
    report_lost_warden();
  }
}

Process::~Process() {
  if (ended()) return;
  stop(Ending::dismissed);
  for (RunReport unwanted; !unwanted.has_ended;) {
    if (receive_message(workspace_.warden().channel.get(), bytes_of(unwanted)) > 0) continue;
    workspace_.retire();
    break;
  }
}

void Process::stop(Ending reason) {
  if (stopped_for_) return;
  stopped_for_ = reason;
  if (!ended()) send_message(workspace_.warden().channel.get(), stop_order);
}

Process::Events Process::events() const {
  if (ended()) return {{{-1, 0, 0}, {-1, 0, 0}}};
  return {{{workspace_.warden().channel.get(), POLLIN, 0}, {errors_.reader.get(), POLLIN, 0}}};
}

void Process::attend(const Events& happened, Partner partner) {
  if (ended()) return;
  if (happened[1].revents != 0) collect_errors();
  if (happened[0].revents != 0) receive_report(partner);
}

bool Process::collect_errors() {
  if (errors_.unread() == 0) return false;
  char block[pipe_block];
  const ssize_t count = ::read(errors_.reader.get(), block, sizeof block);
  if (count < 0) fail_errno("cannot read the errors of {}", program_);
  const std::string_view text(block, count);
  if (text.size() >= 4 * kib) idle_clock_.note_woken();
  if (on_errors_) on_errors_(text);
  const size_t for_start = std::min(text.size(), errors_kept_at_start - errors_start_.size());
  errors_start_ += text.substr(0, for_start);
  errors_end_ += text.substr(for_start);
  if (errors_end_.size() > 2 * errors_kept_at_end) {
    errors_end_.replace(0, errors_end_.size() - errors_kept_at_end, "\n...\n");
  }
  return true;
}

void Process::receive_report(Partner partner) {
  RunReport report;
  if (receive_message(workspace_.warden().channel.get(), bytes_of(report)) == 0) {
    report_ = report;
    workspace_.retire();
    report_lost_warden();
  }
  if (!report.has_ended) {
    if (is_woken_unseen_ && report.usage.cpu > std::exchange(sampled_cpu_, report.usage.cpu))
      idle_clock_.note_woken();
    const bool waits_for_us = output_ && output_->unread() >= 4 * kib;
    idle_clock_.add_sample(report.activity, report.sampled,
                           waits_for_us ? Partner::working : partner);
    if (idle_clock_.has_run_out() && !waits_for_a_person_) stop(Ending::idle);
    return;
  }
  report_ = report;
  if (report.stopped_for) stopped_for_ = report.stopped_for;
  if (report_->start_error != 0) {
    fail("cannot start {}: {}", program_, std::strerror(report_->start_error));
  }
  while (collect_errors()) {
  }
}

void Process::count_output(size_t bytes) {
  output_size_ += bytes;
  if (output_size_ > limits_.output) stop(Ending::over_output);
}

size_t Process::read(std::span<char> buffer) {
  for (bool readable = false; !readable;) {
    if (ended()) {
      if (!output_ || output_->unread() == 0) return 0;
      break;
    }
    const Events own = events();
    pollfd all[] = {own[0], own[1], {output_ ? output_->reader.get() : -1, POLLIN, 0}};
    wait_for_events(all);
    attend({all[0], all[1]}, Partner::idle);
    readable = all[2].revents != 0;
  }
  const ssize_t count = ::read(output_->reader.get(), buffer.data(), buffer.size());
  if (count < 0) fail_errno("cannot read the output of {}", program_);
  // With more room, a program that writes much is woken less often.
  if (output_size_ < pipe_block && output_size_ + count >= pipe_block)
    fcntl(output_->reader.get(), F_SETPIPE_SZ, 256 * kib);
  if (static_cast<size_t>(count) >= 4 * kib) idle_clock_.note_woken();
  count_output(count);
  if (on_output_) on_output_({buffer.data(), static_cast<size_t>(count)});
  return count;
}

Outcome Process::finish() {
  for (char discarded[pipe_block]; read(discarded) > 0;) {
  }
  const bool signalled = WIFSIGNALED(report_->status);
  Outcome outcome{{.ending = signalled ? Ending::signalled : Ending::exited,
                   .code = signalled ? WTERMSIG(report_->status) : WEXITSTATUS(report_->status),
                   .usage = report_->usage,
                   .limits = limits_},
                  errors_start_ + errors_end_,
                  {"", report_->journal.is_complete},
                  permissions_};
  if (report_->journal.size > 0)
    outcome.journal.records = workspace_.warden().journal.read(report_->journal.size);
  if (report_->journal.size == 0 && !report_->journal.is_complete) run_was_unobserved = true;
  if (journal_tap) journal_tap(outcome.journal);
  const uint64_t refused =
      outcome.succeeded() || stopped_for_ ? 0 : refused_memory(program_, outcome);
  if (refused > limits_.memory) {
    outcome.ending = Ending::over_memory;
    outcome.refused_memory = refused;
  } else if (outcome.usage.memory > limits_.memory) {
    outcome.ending = Ending::over_memory;
  } else if (output_size_ > limits_.output ||
             (outcome.was_killed_by(SIGXFSZ) && !host_limits_files(limits_))) {
    outcome.ending = Ending::over_output;
  } else if (stopped_for_ == Ending::over_scratch) {
    outcome.ending = Ending::over_scratch;
  } else if (outcome.usage.cpu > limits_.time) {
    outcome.ending = Ending::over_time;
  } else if (stopped_for_ && signalled && outcome.code == SIGKILL) {
    outcome.ending = *stopped_for_;
  }
  return outcome;
}

Outcome run_into(const File& output, Workspace& workspace, const Launch& launch) {
  Process process(workspace, launch);
  char block[pipe_block];
  while (const size_t count = process.read(block)) output.write({block, count});
  return process.finish();
}

}  // namespace wavefront
