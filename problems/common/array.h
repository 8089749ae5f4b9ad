// An array that costs memory only where it is written, so it can be sized for the worst case.
// std::vector would write all of it, and link the exception runtime, which slows every start.
#ifndef WAVEFRONT_COMMON_ARRAY_H_
#define WAVEFRONT_COMMON_ARRAY_H_

#include <stdio.h>
#include <stdlib.h>

#include "writer.h"

namespace wavefront {

// T is plain data. A new array is all zeros.
template <typename T>
class Array {
 public:
  Array() : values_(NULL), size_(0) {}
  explicit Array(size_t size) : values_(NULL), size_(0) { make_room(size); }
  ~Array() { free(values_); }

  // Afterwards there are at least `size` elements. Their old values may be lost.
  void make_room(size_t size) {
    if (size <= size_) return;
    free(values_);
    values_ = static_cast<T*>(calloc(size, sizeof(T)));
    size_ = size;
    if (values_ != NULL) return;
    output().flush();
    fputs("error: out of memory\n", stderr);
    exit(1);
  }

  T* data() { return values_; }
  const T* data() const { return values_; }
  T& operator[](size_t index) { return values_[index]; }
  const T& operator[](size_t index) const { return values_[index]; }

 private:
  Array(const Array&);
  void operator=(const Array&);

  T* values_;
  size_t size_;
};

}  // namespace wavefront

#endif  // WAVEFRONT_COMMON_ARRAY_H_
