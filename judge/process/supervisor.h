// The supervisor is a process forked from the judge while that is still small and has one thread.
// It forks wardens on request. When the judge ends, in whatever way, it waits for them and removes
// the judge's temporary folder.
#pragma once

#include <sys/types.h>

#include <string>

#include "judge/base/file.h"
#include "judge/sandbox/sandbox.h"

namespace wavefront {

// Create one, first thing in main. Its end, or an interrupt, waits until all is cleaned up.
class Supervisor {
 public:
  Supervisor();
  Supervisor(const Supervisor&) = delete;
  ~Supervisor();
};

// Waits until all is cleaned up, for a judge that is about to become another program.
void dismiss_supervisor();

struct WardenLink {
  Fd channel;
  File journal;
};

WardenLink hire_warden(const std::string& folder, const SandboxKind& kind);
[[noreturn]] void report_lost_warden();

// The judge's private temporary folder, and a new name in it.
const std::string& temporary_root();
std::string temporary_name();

// A temporary file or folder, removed with this object.
class Temporary {
 public:
  Temporary() : path_(temporary_name()) {}
  Temporary(Temporary&& other) noexcept : path_(std::exchange(other.path_, "")) {}
  ~Temporary() {
    if (!path_.empty()) remove_tree(path_);
  }

  const std::string& path() const { return path_; }

 private:
  std::string path_;
};

}  // namespace wavefront
