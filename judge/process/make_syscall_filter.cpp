// Compiles the sandbox's seccomp filter when the judge is built, so that no run waits for it.
// It denies what Landlock does not cover. Writes the instructions to the file named by argv[1].
#include <linux/filter.h>
#include <linux/fs.h>
#include <linux/seccomp.h>
#include <seccomp.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cerrno>
#include <cstddef>
#include <cstdlib>
#include <fstream>
#include <initializer_list>
#include <iostream>

namespace {

// fchmodat2. The calls from here on include new ways to change a file's attributes, so they all
// fail as on an older kernel. They have the same numbers on every architecture.
constexpr unsigned first_unreviewed_call = 452;

void require(bool succeeded, const char* what) {
  if (succeeded) return;
  std::cerr << "cannot build the system call filter: " << what << '\n';
  std::exit(1);
}

// The call does nothing, and returns the error.
void deny(scmp_filter_ctx filter, const char* name, std::initializer_list<scmp_arg_cmp> when = {},
          int error = EPERM) {
  require(seccomp_rule_add_array(filter, SCMP_ACT_ERRNO(error), seccomp_syscall_resolve_name(name),
                                 when.size(), when.begin()) == 0,
          name);
}

void add_rules(scmp_filter_ctx filter) {
  // The network. A datagram pair could send to any local socket; io_uring can open sockets.
  for (const char* name : {"socket", "connect", "io_uring_setup"}) deny(filter, name);
  deny(filter, "socketpair", {{1, SCMP_CMP_MASKED_EQ, 0xE, SOCK_DGRAM}});
  // The attributes of files.
  for (const char* name :
       {"chmod",        "fchmod",           "fchmodat", "chown",     "chown32",   "fchown",
        "fchown32",     "lchown",           "lchown32", "fchownat",  "utime",     "utimes",
        "futimesat",    "utimensat_time64", "setxattr", "lsetxattr", "fsetxattr", "removexattr",
        "lremovexattr", "fremovexattr",     "truncate", "truncate64"}) {
    deny(filter, name);
  }
  deny(filter, "utimensat", {{1, SCMP_CMP_NE, 0, 0}});
  deny(filter, "utimensat", {{1, SCMP_CMP_EQ, 0, 0}}, 0);  // So that `touch` can create a file.
  for (const scmp_datum_t request : {FS_IOC_SETFLAGS, FS_IOC32_SETFLAGS, FS_IOC_FSSETXATTR}) {
    deny(filter, "ioctl", {{1, SCMP_CMP_MASKED_EQ, 0xFFFFFFFF, request}});
  }
  // Kernel objects that would outlive the run.
  for (const char* name : {"shmget", "msgget", "semget", "mq_open", "add_key", "keyctl"}) {
    deny(filter, name);
  }
  // Lowering another process's limits would end it.
  deny(filter, "prlimit64", {{0, SCMP_CMP_NE, 0, 0}, {2, SCMP_CMP_NE, 0, 0}});
}

void print(std::ostream& out, const sock_filter& step) {
  out << '{' << step.code << ", " << +step.jt << ", " << +step.jf << ", " << step.k << "u},\n";
}

}  // namespace

int main(int argc, char** argv) {
  require(argc == 2, "name the output file");
  scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
  // Programs built with -m32 get the same rules.
  if (seccomp_arch_native() == SCMP_ARCH_X86_64) seccomp_arch_add(filter, SCMP_ARCH_X86);
  add_rules(filter);
  const int compiled = memfd_create("filter", 0);
  require(seccomp_export_bpf(filter, compiled) == 0, "export");
  seccomp_release(filter);

  std::ofstream out(argv[1]);
  print(out, BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)));
  print(out, BPF_JUMP(BPF_JMP | BPF_JGE | BPF_K, first_unreviewed_call, 0, 1));
  print(out, BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS));
  lseek(compiled, 0, SEEK_SET);
  for (sock_filter step{}; read(compiled, &step, sizeof step) > 0;) print(out, step);
  require(out.flush().good(), argv[1]);
}
