// What the compiler and the system offer beyond C++98, each with a standard stand-in.
// Defining WAVEFRONT_PORTABLE selects the stand-ins everywhere.
#ifndef WAVEFRONT_COMMON_PLATFORM_H_
#define WAVEFRONT_COMMON_PLATFORM_H_

#include <errno.h>
#include <stddef.h>
#include <stdio.h>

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

#ifdef __GNUC__
#define WAVEFRONT_NOINLINE __attribute__((noinline))
#define WAVEFRONT_FATAL __attribute__((noreturn, cold))
#else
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

// Makes a write to a closed pipe fail like any other, where it would kill the program.
inline void survive_closed_pipes() {
#ifdef WAVEFRONT_POSIX
  signal(SIGPIPE, SIG_IGN);
#endif
}

}  // namespace wavefront

#endif  // WAVEFRONT_COMMON_PLATFORM_H_
