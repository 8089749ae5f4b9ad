#include "judge/process/process_tree.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <algorithm>
#include <string>

#include "judge/base/file.h"
#include "judge/base/text.h"

namespace wavefront {
namespace {

// Empty if the process has gone. Files in /proc report no size, so File::read does not serve.
std::string read_proc(const std::string& path) {
  const Fd file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  std::string text;
  char block[2048];
  for (ssize_t count = 0; (count = read(file.get(), block, sizeof block)) > 0;) {
    text.append(block, count);
  }
  return text;
}

std::string folder_of(pid_t process) { return "/proc/" + std::to_string(process); }

// The fields of a stat file, numbered as in proc(5).
class Stat {
 public:
  explicit Stat(const std::string& folder) {
    const std::string text = read_proc(folder + "/stat");
    fields_ = split_words(std::string_view(text).substr(text.rfind(')') + 1));
    fields_.resize(24);
  }
  Activity activity() const {
    if (field(3) == "R") return Activity::runnable;
    return field(3) == "D" ? Activity::waiting_for_disk : Activity::asleep;
  }
  bool is_alive() const { return !field(3).empty() && field(3) != "Z" && field(3) != "X"; }
  Duration cpu_with_reaped_children() const {
    const uint64_t ticks = number(14) + number(15) + number(16) + number(17);
    return Duration(ticks * 1'000'000 / sysconf(_SC_CLK_TCK));
  }
  pid_t parent() const { return number(4); }
  uint64_t threads() const { return number(20); }
  uint64_t resident_bytes() const { return number(24) * getpagesize(); }

 private:
  const std::string& field(size_t position) const { return fields_[position - 3]; }
  uint64_t number(size_t position) const { return leading_digits(field(position)); }

  Words fields_;
};

// Resident memory, with each shared page divided among those who share it.
uint64_t proportional_bytes(pid_t process) {
  const std::string text = read_proc(folder_of(process) + "/smaps_rollup");
  const size_t label = text.find("\nPss:");
  return label == std::string::npos ? 0 : leading_digits(trim(text.substr(label + 5))) * kib;
}

// The entries that are numbers. Empty if the folder has gone.
std::vector<int> numbers_in(const std::string& folder) {
  std::vector<int> numbers;
  std::error_code gone;
  for (fs::directory_iterator entry(folder, gone), end; entry != end; entry.increment(gone)) {
    const std::string name = entry->path().filename();
    if (is_digit(name[0])) numbers.push_back(leading_digits(name));
  }
  return numbers;
}

uint64_t bytes_in_unnamed_files(pid_t process) {
  const std::string folder = folder_of(process) + "/fd/";
  uint64_t bytes = 0;
  for (const int descriptor : numbers_in(folder)) {
    struct stat status {};
    if (descriptor != STDIN_FILENO &&
        stat((folder + std::to_string(descriptor)).c_str(), &status) == 0 && status.st_nlink == 0) {
      bytes += status.st_blocks * 512;
    }
  }
  return bytes;
}

Activity activity_of_sleeper(const std::string& folder) {
  const Words call = split_words(read_proc(folder + "/syscall"));
  if (call.size() < 2) return Activity::asleep;
  constexpr long naps[] = {SYS_nanosleep, SYS_clock_nanosleep, SYS_futex,
                           SYS_wait4,     SYS_waitid,          SYS_rt_sigsuspend};
  const long number = leading_digits(call[0]);
  const bool selects_nothing = number == SYS_pselect6 && call[1] == "0x0";
  return selects_nothing || std::ranges::count(naps, number) > 0 ? Activity::napping
                                                                 : Activity::asleep;
}

std::string folder_of(pid_t process, pid_t thread) {
  return folder_of(process) + "/task/" + std::to_string(thread);
}

}  // namespace

Kinship::Method Kinship::best_method() {
  static const bool is_listed = access("/proc/thread-self/children", R_OK) == 0;
  return is_listed ? Method::ask_threads : Method::scan_all;
}

Kinship::Kinship(Method method) : method_(method) {
  if (method == Method::ask_threads) return;
  for (const pid_t process : numbers_in("/proc"))
    children_.emplace(Stat(folder_of(process)).parent(), process);
}

std::vector<pid_t> Kinship::children_of(pid_t process, pid_t thread) const {
  std::vector<pid_t> children;
  for (auto [child, end] = children_.equal_range(process); child != end; ++child)
    children.push_back(child->second);
  if (method_ == Method::scan_all) return children;
  for (const std::string& word : split_words(read_proc(folder_of(process, thread) + "/children"))) {
    children.push_back(leading_digits(word));
  }
  return children;
}

TreeSample sample_descendants(pid_t root, size_t most_processes, const Kinship& kinship) {
  TreeSample sample{.activity = Activity::napping};
  std::vector<pid_t> found = kinship.children_of(root, root);
  std::vector<pid_t> living;
  // Parents come before their children, so a child reaped meanwhile is never counted twice.
  for (size_t next = 0; next < found.size() && living.size() <= most_processes; ++next) {
    const pid_t process = found[next];
    const Stat stat(folder_of(process));
    sample.cpu += stat.cpu_with_reaped_children();
    for (const pid_t thread :
         stat.threads() > 1 ? numbers_in(folder_of(process) + "/task") : std::vector{process}) {
      const Stat own = thread == process ? stat : Stat(folder_of(process, thread));
      if (own.activity() != Activity::asleep) {
        sample.activity = std::max(sample.activity, own.activity());
      } else if (sample.activity == Activity::napping && own.is_alive()) {
        sample.activity = activity_of_sleeper(folder_of(process, thread));
      }
      // Any living thread speaks for the process; the first may have exited.
      if (own.is_alive() && (living.empty() || living.back() != process)) {
        living.push_back(process);
        sample.memory += own.resident_bytes();
        sample.unnamed_files = std::max(sample.unnamed_files, bytes_in_unnamed_files(process));
      }
      for (const pid_t child : kinship.children_of(process, thread)) {
        if (std::ranges::count(found, child) == 0) found.push_back(child);
      }
    }
  }
  sample.processes = living.size();
  if (living.size() > 1) {
    // A forked child's resident size includes all that it still shares with its parent.
    sample.memory = 0;
    for (const pid_t process : living) sample.memory += proportional_bytes(process);
  }
  return sample;
}

}  // namespace wavefront
