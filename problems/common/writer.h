// Buffered standard output, and the way out for a program that cannot go on.
#ifndef WAVEFRONT_COMMON_WRITER_H_
#define WAVEFRONT_COMMON_WRITER_H_

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "platform.h"

namespace wavefront {

// There is one, output(), so that fail() can still print the answers that it holds.
class Writer {
 public:
  enum { kCapacity = 96 << 10 };

  // Room for `size` (at most kCapacity) bytes, to fill in place and then commit().
  char* reserve(size_t size) {
    if (size > kCapacity - used_) flush();
    return buffer_ + used_;
  }
  void commit(const char* end) { used_ = end - buffer_; }

  void write(const char* text) {
    const size_t size = strlen(text);
    memcpy(reserve(size), text, size);
    used_ += size;
  }

  void write_number(unsigned long long number) {
    size_t size = 1;
    for (unsigned long long rest = number; rest >= 10; rest /= 10) ++size;
    char* const digits = reserve(size);
    used_ += size;
    for (; size > 0; number /= 10) digits[--size] = static_cast<char>('0' + number % 10);
  }

  // Exits with status 1 if the write fails.
  WAVEFRONT_NOINLINE void flush() {
    if (used_ > 0 && !has_written_) survive_closed_pipes();
    for (size_t done = 0; done < used_; has_written_ = true) {
      const long written = write_some(buffer_ + done, used_ - done);
      if (written <= 0) {
        perror("error: cannot write the output");
        exit(1);
      }
      done += written;
    }
    used_ = 0;
  }

 private:
  bool has_written_;
  size_t used_;
  char buffer_[kCapacity];
};

inline Writer& output() {
  static Writer writer;
  return writer;
}

// Prints the answers so far, then "error: PLACE NUMBER: CAUSE" as one line on standard error, and
// exits with status 1. The place is "line" or "case"; the cause is formatted as by printf.
WAVEFRONT_FATAL inline void fail(const char* place, int number, const char* cause, ...) {
  output().flush();
  fprintf(stderr, "error: %s %d: ", place, number);
  va_list arguments;
  va_start(arguments, cause);
  vfprintf(stderr, cause, arguments);
  va_end(arguments);
  fputc('\n', stderr);
  exit(1);
}

}  // namespace wavefront

#endif  // WAVEFRONT_COMMON_WRITER_H_
