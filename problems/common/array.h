// An array that costs memory only where it is written, so it can be sized for the worst case.
// std::vector would write all of it, and link the exception runtime, which slows every start.
#ifndef WAVEFRONT_COMMON_ARRAY_H_
#define WAVEFRONT_COMMON_ARRAY_H_

#include <stdio.h>
#include <stdlib.h>

#include "platform.h"
#include "writer.h"

namespace wavefront {

// Huge pages suit an array that is written all over or from its start on. They are used for each
// whole one that the array spans.
enum Pages { kSmallPages, kHugePages };

// T is plain data. A new array is all zeros.
template <typename T, Pages pages = kSmallPages>
class Array {
 public:
  explicit Array(size_t size = 0) : memory_(NULL), bytes_(0), values_(NULL), size_(0) {
    make_room(size);
  }
  ~Array() { release(memory_, bytes_); }

  // Afterwards there are at least `size` elements. Their old values may be lost.
  void make_room(size_t size) {
    if (size > size_) replace(size);
  }

  T* data() { return values_; }
  const T* data() const { return values_; }
  T& operator[](size_t index) { return values_[index]; }
  const T& operator[](size_t index) const { return values_[index]; }

 private:
  Array(const Array&);
  void operator=(const Array&);

  WAVEFRONT_NOINLINE void replace(size_t size) {
    release(memory_, bytes_);
    const size_t bytes = size * sizeof(T);
    const bool is_huge = pages == kHugePages && bytes >= kHugePageBytes;
    bytes_ = is_huge ? bytes + kHugePageBytes : bytes;
    memory_ = allocate_zeros(bytes_);
    if (memory_ == NULL) {
      output().flush();
      fputs("error: out of memory\n", stderr);
      exit(1);
    }
    values_ = static_cast<T*>(is_huge ? start_huge_pages(memory_, bytes) : memory_);
    size_ = size;
  }

  void* memory_;
  size_t bytes_;
  T* values_;
  size_t size_;
};

}  // namespace wavefront

#endif  // WAVEFRONT_COMMON_ARRAY_H_
