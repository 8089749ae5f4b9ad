// Standard input as bytes, one block at a time. Knows the line of each byte of the block.
#ifndef WAVEFRONT_COMMON_INPUT_H_
#define WAVEFRONT_COMMON_INPUT_H_

#include <errno.h>
#include <string.h>

#include "platform.h"
#include "simd.h"
#include "writer.h"

namespace wavefront {

// There is one standard input, so a program makes at most one Input.
class Input {
 public:
  static const int kEnd = -1;

  Input() : next_(block()), end_(block()), first_line_(1), has_ended_(false) {}

  // The next byte, or kEnd. Replaces the block when it is used up.
  int peek() { return next_ != end_ || refill() ? static_cast<unsigned char>(*next_) : kEnd; }
  void skip() { ++next_; }

  // The rest of the block, followed by a zero byte. 64 bytes on both sides are safe to read.
  const char* rest() const { return next_; }
  int rest_size() const { return static_cast<int>(end_ - next_); }
  void skip_to(const char* position) { next_ = position; }

  int line() const { return line_at(next_); }

  int line_at(const char* position) const {
    int line = first_line_;
    const char* text = block();
    while (position - text >= kLanes) {
      const int blocks =
          position - text > 255 * kLanes ? 255 : static_cast<int>(position - text) / kLanes;
      line += count_line_breaks(text, blocks);
      text += blocks * kLanes;
    }
    for (; text != position; ++text) line += *text == '\n';
    return line;
  }

 private:
  enum { kBlockBytes = 1 << 15, kMargin = 64 };

  // Static, because some judges give a program little stack.
  static char* block() {
    static char bytes[kMargin + kBlockBytes + kMargin];
    return bytes + kMargin;
  }

  WAVEFRONT_NOINLINE bool refill() {
    if (has_ended_) return false;
    // The next block may be long in coming: someone who types sees the answers so far.
    output().flush();
    first_line_ = line_at(end_);
    const long size = read_some(block(), kBlockBytes);
    if (size < 0) fail("line", first_line_, "cannot read the input: %s", strerror(errno));
    block()[size] = '\0';
    next_ = block();
    end_ = block() + size;
    has_ended_ = size == 0;
    return !has_ended_;
  }

  const char* next_;
  const char* end_;
  int first_line_;
  bool has_ended_;
};

}  // namespace wavefront

#endif  // WAVEFRONT_COMMON_INPUT_H_
