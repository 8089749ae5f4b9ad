// What the compiler and the system offer beyond C++98, each with a standard stand-in.
// Defining WAVEFRONT_PORTABLE selects the stand-ins everywhere.
#ifndef WAVEFRONT_COMMON_PLATFORM_H_
#define WAVEFRONT_COMMON_PLATFORM_H_

#include <errno.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>

#ifndef WAVEFRONT_PORTABLE
#ifdef __GNUC__
#define WAVEFRONT_BUILTINS
#endif
#ifdef __SSE2__
#define WAVEFRONT_SSE2
#include <emmintrin.h>
#endif
#if defined(__unix__) || defined(__APPLE__)
#define WAVEFRONT_POSIX
#include <signal.h>
#include <sys/mman.h>
#include <unistd.h>
#endif
#endif

// Without nothrow, callers get clean-up code, which links the exception runtime and slows the
// start.
#ifdef __GNUC__
#define WAVEFRONT_INLINE __attribute__((always_inline))
#define WAVEFRONT_NOINLINE __attribute__((noinline, nothrow))
#define WAVEFRONT_FATAL __attribute__((noreturn, cold, nothrow))
#else
#define WAVEFRONT_INLINE
#define WAVEFRONT_NOINLINE
#define WAVEFRONT_FATAL
#endif

namespace wavefront {

// Reads standard input. Returns the number of bytes, 0 at its end, or -1 with errno set.
inline long read_some(char* bytes, size_t capacity) {
#ifdef WAVEFRONT_POSIX
  long size;
  while ((size = read(STDIN_FILENO, bytes, capacity)) < 0 && errno == EINTR) continue;
  return size;
#else
  const size_t size = fread(bytes, 1, capacity, stdin);
  return ferror(stdin) ? -1 : static_cast<long>(size);
#endif
}

// Writes standard output. Returns the number of bytes, or -1 with errno set.
inline long write_some(const char* bytes, size_t size) {
#ifdef WAVEFRONT_POSIX
  long written;
  while ((written = write(STDOUT_FILENO, bytes, size)) < 0 && errno == EINTR) continue;
  return written;
#else
  return fwrite(bytes, 1, size, stdout) == size && fflush(stdout) == 0 ? static_cast<long>(size)
                                                                       : -1;
#endif
}

// Starts to load memory that will be used soon.
inline void prefetch(const void* memory) {
#ifdef WAVEFRONT_BUILTINS
  __builtin_prefetch(memory);
#else
  (void)memory;
#endif
}

// Makes a write to a closed pipe fail like any other, where it would kill the program.
inline void survive_closed_pipes() {
#ifdef WAVEFRONT_POSIX
  signal(SIGPIPE, SIG_IGN);
#endif
}

#if defined(WAVEFRONT_POSIX) && defined(MAP_ANONYMOUS)

// calloc writes the zeros of all but the largest blocks itself; pages from the system need none.
const size_t kSmallestMapping = 8192;

// Zeroed memory, or NULL. Of a large block, only the pages that are written cost anything.
inline void* allocate_zeros(size_t bytes) {
  if (bytes < kSmallestMapping) return calloc(bytes, 1);
  void* memory = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  return memory != MAP_FAILED ? memory : NULL;
}

inline void release(void* memory, size_t bytes) {
  if (bytes < kSmallestMapping) return free(memory);
  munmap(memory, bytes);
}

#else

inline void* allocate_zeros(size_t bytes) { return calloc(bytes, 1); }
inline void release(void* memory, size_t) { free(memory); }

#endif

const size_t kHugePageBytes = 2 << 20;

// Returns the first huge page boundary from `memory` on, and asks for huge pages in the `bytes`
// after it. Writing to a new one costs a tenth of what its 512 small pages would.
inline void* start_huge_pages(void* memory, size_t bytes) {
  char* start =
      static_cast<char*>(memory) + (0 - reinterpret_cast<size_t>(memory)) % kHugePageBytes;
#if defined(WAVEFRONT_POSIX) && defined(MADV_HUGEPAGE)
  madvise(start, bytes, MADV_HUGEPAGE);
#else
  (void)bytes;
#endif
  return start;
}

}  // namespace wavefront

#endif  // WAVEFRONT_COMMON_PLATFORM_H_
