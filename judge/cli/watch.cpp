// `judge run --watch`. A run starts when a file that matters is no longer the same. An event in one
// of their folders prompts a look at once, however the editor saves. A look now and then finds the
// rest: files in new folders, and on disks that send no events.
#include <sys/inotify.h>

#include <thread>

#include "judge/cli/request.h"
#include "judge/cli/run.h"

namespace wavefront {
namespace {

std::vector<fs::path> files_that_matter(const RunOptions& options) {
  std::vector<fs::path> files;
  for (const Request& request : requests_of(options)) {
    const Problem& problem = request.problem;
    files.push_back(problem.settings_file);
    for (const Tool& tool : problem.deciding_tools()) files.push_back(tool.source.path);
    for (const DeclaredTest& test : request.tests().tests) {
      if (const TestFiles* stored = test.files())
        files.insert(files.end(), {stored->input, stored->answer});
    }
    for (const Submission& submission : request.submissions) {
      std::ranges::move(files_of(submission), std::back_inserter(files));
    }
  }
  return files;
}

class Watcher {
 public:
  explicit Watcher(const RunOptions& options)
      : options_(options), events_(inotify_init1(IN_CLOEXEC)) {
    state_ = look();
  }

  void wait_for_change() {
    for (const std::string before = state_; state_ == before;) {
      pollfd event{events_.get(), POLLIN, 0};
      // A save can be several steps, so wait until they pause.
      for (int timeout_ms = pause_ms_, steps = 0; steps < 20 && poll(&event, 1, timeout_ms) > 0;
           timeout_ms = 30, ++steps) {
        char unneeded[16 * kib];
        if (read(events_.get(), unneeded, sizeof unneeded) < 0) fail_errno("cannot watch files");
      }
      try {
        const Clock::time_point start = Clock::now();
        state_ = look();
        pause_ms_ = 500 + 20 * since(start) / 1ms;
      } catch (const std::runtime_error& error) {
        state_ = error.what();  // The run will show it.
      }
    }
  }

 private:
  // Watches the files' folders, and returns a text that changes when any of the files does.
  std::string look() const {
    std::string state;
    std::set<fs::path> folders;
    for (const fs::path& file : files_that_matter(options_)) {
      for (const fs::path& path : {file, fs::weakly_canonical(file)}) {
        if (!folders.insert(path.parent_path()).second) continue;
        const int changes = IN_CLOSE_WRITE | IN_MOVE | IN_CREATE | IN_DELETE | IN_ATTRIB;
        inotify_add_watch(events_.get(), path.parent_path().c_str(), changes);
      }
      if (fs::exists(file)) state += file.native() + ' ' + stamp_of(file) + '\n';
    }
    return state;
  }

  const RunOptions& options_;
  Fd events_;
  std::string state_;
  int pause_ms_ = 500;
};

// Keeps `last_failure` up to date.
void run_round(const RunOptions& options, std::string& last_failure) noexcept {
  try {
    Terminal(STDERR_FILENO).clear_screen();
    const std::vector<Scorecard> cards = judge_and_report(options, last_failure);
    const auto failed = std::ranges::find_if(cards, &Scorecard::failed);
    if (failed == cards.end()) {
      last_failure.clear();
    } else if (failed->decisive() != nullptr && !failed->max_score) {  // A score needs all tests.
      if (last_failure == failed->decisive()->test)
        tell_user("the last failure still fails, so the other tests wait");
      last_failure = failed->decisive()->test;
    }
  } catch (const Cancelled&) {
    return;
  } catch (const std::exception& error) {
    tell_user(error.what());
  }
  tell_user("watching for changes; Ctrl-C stops");
}

}  // namespace

void watch(const RunOptions& options) {
  Watcher watcher(options);
  std::string last_failure;
  for (;;) {
    set_runs_cancelled(false);
    const std::jthread round([&] { run_round(options, last_failure); });
    watcher.wait_for_change();
    set_runs_cancelled(true);
  }
}

}  // namespace wavefront
