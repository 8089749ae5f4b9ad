// Runs one command under limits and measures it. Knows no verdicts.
#pragma once

#include <poll.h>

#include <array>
#include <optional>
#include <span>

#include "judge/base/text.h"
#include "judge/process/idle_clock.h"
#include "judge/process/warden.h"
#include "judge/process/workspace.h"

namespace wavefront {

// Thrown by every Process, in any thread, while runs are cancelled.
struct Cancelled {};
void set_runs_cancelled(bool cancelled);

// Whether the kernel has kept us from watching some program.
bool some_run_was_unobserved();

// While one exists, it gets the journal of each run that ends on its thread.
class JournalTap {
 public:
  explicit JournalTap(std::function<void(const Journal&)> take);
  JournalTap(const JournalTap&) = delete;
  ~JournalTap();

 private:
  std::function<void(const Journal&)> outer_;
};

struct Pipe {
  Pipe();
  size_t unread() const;

  Fd reader;
  Fd writer;
};

struct Launch {
  Words command;  // starts with the program's full path
  Limits limits;
  const Words* environment = nullptr;  // NAME=VALUE
  Permissions permissions{};
  int input = -1;                   // by default, nothing
  int output = -1;                  // by default, a pipe that Process::read reads
  std::string folder{};             // by default, the scratch folder
  bool waits_for_a_person = false;  // so there is no wall-clock backstop
  bool is_woken_unseen = false;     // by input that does not pass through us
  // These get what it prints, as it comes.
  std::function<void(std::string_view)> on_output{};
  std::function<void(std::string_view)> on_errors{};
};

class Process {
 public:
  Process(Workspace& workspace, const Launch& launch);
  Process(const Process&) = delete;
  ~Process();

  // Waits for standard output; returns 0 once the program has ended and all has been read.
  size_t read(std::span<char> buffer);
  // Discards the rest of the output and waits for the end.
  Outcome finish();
  void stop(Ending reason);

  // For a caller that runs several processes at once: wait, then call attend on each.
  using Events = std::array<pollfd, 2>;
  Events events() const;

  void attend(const Events& happened, Partner partner);
  void count_output(size_t bytes);
  void note_input() { idle_clock_.note_woken(); }
  bool ended() const { return report_.has_value(); }
  Partner as_partner() const { return ended() ? Partner::idle : idle_clock_.as_partner(); }
  Duration idle_time() const { return idle_clock_.idle_time(); }
  bool is_waiting() const { return !ended() && idle_clock_.is_waiting(); }

 private:
  bool collect_errors();
  void receive_report(Partner partner);

  Workspace& workspace_;
  std::string program_;
  Limits limits_;
  Permissions permissions_;
  IdleClock idle_clock_;
  bool waits_for_a_person_;
  bool is_woken_unseen_;
  Duration sampled_cpu_{};
  std::function<void(std::string_view)> on_output_;
  std::function<void(std::string_view)> on_errors_;
  std::optional<Pipe> output_;
  Pipe errors_;
  uint64_t output_size_ = 0;
  std::string errors_start_;
  std::string errors_end_;
  std::optional<Ending> stopped_for_;
  std::optional<RunReport> report_;
};

// Throws Cancelled. A running program's warden reports often enough for that to be prompt.
void wait_for_events(std::span<pollfd> events);

// Runs to the end, with standard output copied into `output`.
Outcome run_into(const File& output, Workspace& workspace, const Launch& launch);

}  // namespace wavefront
