#include "judge/process/sandbox.h"

#include <fcntl.h>
#include <linux/capability.h>
#include <linux/filter.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#include <iterator>

namespace wavefront {
namespace {

// From Landlock ABI 2, 3 and 6, which are newer than some distributions' kernel headers.
constexpr uint64_t access_refer = 1U << 13;
constexpr uint64_t access_truncate = 1U << 14;
constexpr uint64_t scope_signal = 1U << 1;
constexpr long signal_abi = 6;
struct RulesetAttributes {
  uint64_t handled_access_fs;
  uint64_t handled_access_net;
  uint64_t scoped;
};

constexpr uint64_t make_devices = LANDLOCK_ACCESS_FS_MAKE_CHAR | LANDLOCK_ACCESS_FS_MAKE_BLOCK;

long landlock_abi() {
  return syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
}

bool has_seccomp() {
  const uint32_t action = SECCOMP_RET_ERRNO;
  return syscall(SYS_seccomp, SECCOMP_GET_ACTION_AVAIL, 0, &action) == 0;
}

uint64_t ways_to_write(long abi) {
  return LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_REMOVE_DIR |
         LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_MAKE_DIR |
         LANDLOCK_ACCESS_FS_MAKE_REG | LANDLOCK_ACCESS_FS_MAKE_SOCK | LANDLOCK_ACCESS_FS_MAKE_FIFO |
         LANDLOCK_ACCESS_FS_MAKE_SYM | make_devices | (abi >= 2 ? access_refer : 0) |
         (abi >= 3 ? access_truncate : 0);
}

bool allow(const Fd& ruleset, const char* path, uint64_t access) {
  const Fd place(open(path, O_PATH | O_CLOEXEC));
  const landlock_path_beneath_attr rule{access, place.get()};
  return place &&
         syscall(SYS_landlock_add_rule, ruleset.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0;
}

// Root keeps only its power to open other users' files, which Landlock limits to reading.
bool drop_capabilities() {
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  __user_cap_data_struct held[2]{};
  if (syscall(SYS_capget, &header, held) != 0) return false;
  const uint32_t kept = held[0].permitted & (1U << CAP_DAC_OVERRIDE);
  const __user_cap_data_struct wanted[2]{{kept, kept, 0}, {}};
  return syscall(SYS_capset, &header, wanted) == 0;
}

bool load_syscall_filter() {
  static sock_filter steps[] = {
#include "syscall_filter.inc"
  };
  const sock_fprog program{std::size(steps), steps};
  // Without the flag, older kernels slow the program down with speculation mitigations.
  return syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW, &program) ==
         0;
}

}  // namespace

std::string sandbox_gaps() {
  const long abi = landlock_abi();
  std::string gaps;
  if (abi < 1) {
    gaps =
        "this kernel has no Landlock, so a judged program can change your files and send signals";
  } else if (abi < signal_abi) {
    gaps = "before Linux 6.12, a judged program can signal your other processes";
  }
  if (!has_seccomp()) {
    gaps += gaps.empty() ? "" : "; ";
    gaps += "this kernel has no seccomp, so a judged program can use the network";
  }
  return gaps;
}

bool Sandbox::prepare(const char* writable_folder) {
  if (const long abi = landlock_abi(); abi >= 1) {
    const uint64_t writes = ways_to_write(abi);
    const RulesetAttributes attributes{writes, 0, abi >= signal_abi ? scope_signal : 0};
    ruleset_ = Fd(syscall(SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0));
    if (!ruleset_ || !allow(ruleset_, writable_folder, writes & ~make_devices) ||
        !allow(ruleset_, "/dev/null", LANDLOCK_ACCESS_FS_WRITE_FILE)) {
      return false;
    }
  }
  return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && drop_capabilities() &&
         (!has_seccomp() || load_syscall_filter());
}

bool Sandbox::enter() const {
  return !ruleset_ || syscall(SYS_landlock_restrict_self, ruleset_.get(), 0) == 0;
}

}  // namespace wavefront
