// Samples the program, and records how it ends. It needs no C++ library, so C and Rust can have it.
#include "log.h"

#include <fcntl.h>
#include <link.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <unistd.h>
#include <unwind.h>

#include <csignal>
#include <cstdlib>

extern char __data_start[], _end[];

namespace wavefront::probe {
namespace {

int log_file = -1;
uintptr_t load_address = 0;
uintptr_t stack_base = 0;
Record* volatile unfinished = nullptr;

uint64_t resident_between(uintptr_t low, uintptr_t high) {
  const uintptr_t page = getpagesize();
  uint64_t bytes = 0;
  unsigned char is_resident[1024];
  // From the top, since a stack's lowest part may not be mapped.
  for (high -= high % page; high > low + page;) {
    const uintptr_t left = (high - low) / page;
    const uintptr_t pages = left < sizeof is_resident ? left : sizeof is_resident;
    high -= pages * page;
    if (syscall(SYS_mincore, high, pages * page, is_resident) != 0) break;
    for (uintptr_t i = 0; i < pages; ++i) bytes += (is_resident[i] & 1) * page;
  }
  return bytes;
}

Memory memory_now() {
  static Memory known;
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  const uint64_t all = usage.ru_maxrss * uint64_t{1024};
  if (all == known.all) return known;
  return known = {all, resident_between(reinterpret_cast<uintptr_t>(&usage), stack_base),
                  resident_between(reinterpret_cast<uintptr_t>(__data_start),
                                   reinterpret_cast<uintptr_t>(_end))};
}

_Unwind_Reason_Code add_frame(_Unwind_Context* context, void* to) {
  Record& record = *static_cast<Record*>(to);
  int was_interrupted = 0;
  const uintptr_t next = _Unwind_GetIPInfo(context, &was_interrupted);
  // A return address may already belong to the line after the call.
  record.frames[record.frame_count++] = next - (was_interrupted != 0 ? 0 : 1) - load_address;
  return record.frame_count < most_frames ? _URC_NO_REASON : _URC_END_OF_STACK;
}

void append(const Record& record) { syscall(SYS_write, log_file, &record, sizeof record); }

uintptr_t stack_pointer_of(const ucontext_t& context) {
#if defined __x86_64__
  return context.uc_mcontext.gregs[REG_RSP];
#elif defined __aarch64__
  return context.uc_mcontext.sp;
#else
  return stack_base;
#endif
}

void on_crash(int number, siginfo_t* info, void* context) {
  if (unfinished != nullptr) {  // The stack is too damaged to be walked to its end.
    append(*unfinished);
    _exit(1);
  }
  Fault fault = fault_of(Kind::signal);
  fault.number = number;
  const auto address = reinterpret_cast<uintptr_t>(info->si_addr);
  const uintptr_t top = stack_pointer_of(*static_cast<ucontext_t*>(context));
  rlimit stack{};
  getrlimit(RLIMIT_STACK, &stack);
  constexpr uintptr_t near = 1 << 16;
  if (number == SIGSEGV && info->si_code == SEGV_MAPERR && address < 4096) {
    fault.kind = Kind::null_pointer;
  } else if (number == SIGSEGV && address + near > top && address < stack_base &&
             stack_base - top + near > stack.rlim_cur) {
    fault.kind = Kind::stack_overflow;
    fault.size = stack_base - top;
  }
  report_fatal(fault);
}

void handle(int number, void (*handler)(int, siginfo_t*, void*), int flags) {
  struct sigaction action {};
  action.sa_sigaction = handler;
  action.sa_flags = SA_SIGINFO | flags;
  sigaction(number, &action, nullptr);
}

// Before the program's own globals are constructed.
__attribute__((constructor(101))) void start() {
  log_file = open(log_name, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
  stack_base = reinterpret_cast<uintptr_t>(__builtin_frame_address(0));
  dl_iterate_phdr(
      [](dl_phdr_info* program, size_t, void*) {
        load_address = program->dlpi_addr;
        return 1;
      },
      nullptr);
  Record first{};
  _Unwind_Backtrace(add_frame, &first);  // Its first use is not safe in a signal handler.

  static char spare_stack[1 << 17];
  const stack_t spare{spare_stack, 0, sizeof spare_stack};
  sigaltstack(&spare, nullptr);
  const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};
  for (const int number : crashes) handle(number, on_crash, SA_ONSTACK | SA_NODEFER);
  on_exit(
      [](int status, void*) {
        Fault fault = fault_of(Kind::exit);
        fault.number = status & 0xFF;
        report(fault);
      },
      nullptr);

  handle(
      SIGPROF, [](int, siginfo_t*, void*) { report(fault_of(Kind::sample)); }, SA_RESTART);
  const itimerval often{{0, 4000}, {0, 4000}};
  setitimer(ITIMER_PROF, &often, nullptr);
}

}  // namespace

void report(const Fault& fault) {
  sigset_t sampling;
  sigset_t before;
  sigemptyset(&sampling);
  sigaddset(&sampling, SIGPROF);
  sigprocmask(SIG_BLOCK, &sampling, &before);
  Record record{fault, memory_now(), 0, {}};
  unfinished = &record;
  _Unwind_Backtrace(add_frame, &record);
  unfinished = nullptr;
  append(record);
  if (is_fatal(fault.kind)) _exit(1);
  sigprocmask(SIG_SETMASK, &before, nullptr);
}

void report_fatal(const Fault& fault) {
  report(fault);
  _exit(1);
}

extern "C" void __wrap___assert_fail(const char* condition, const char*, unsigned, const char*) {
  Fault fault = fault_of(Kind::assertion);
  set(fault.detail, condition);
  report_fatal(fault);
}

}  // namespace wavefront::probe
