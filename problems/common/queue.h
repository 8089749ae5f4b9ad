// A first-in, first-out queue in borrowed storage, for the inner loop of a search.
#ifndef WAVEFRONT_COMMON_QUEUE_H_
#define WAVEFRONT_COMMON_QUEUE_H_

#include <stddef.h>
#include <string.h>

namespace wavefront {

// A narrow search follows a corridor, where a branch is predicted and lets the processor run ahead.
// In a wide one a branch could not be predicted.
enum Width { kNarrow, kWide };

// T is plain data. The storage needs room for all that is ever pushed, and one more.
template <typename T>
class Queue {
 public:
  explicit Queue(T* storage) : storage_(storage), head_(storage), tail_(storage) {}

  T* begin() const { return head_; }
  T* end() const { return tail_; }
  ptrdiff_t size() const { return tail_ - head_; }
  bool empty() const { return head_ == tail_; }
  T oldest() const { return *head_; }

  T pop() { return *head_++; }
  T pop_newest() { return *--tail_; }
  void push(T value) { *tail_++ = value; }

  // Pushes `times` (0 or 1) copies. A wide search writes the value either way.
  template <Width width>
  void push_times(size_t times, T value) {
    if (width == kNarrow && times == 0) return;
    *tail_ = value;
    tail_ += width == kNarrow ? 1 : times;
  }

  // Moves back to the start of the storage when that is cheap, so that little of it is touched.
  // Amortised O(1) a pop.
  void rewind() {
    if (head_ < storage_ + kSlack || head_ - storage_ < size() / 4) return;
    memmove(storage_, head_, size() * sizeof(T));
    tail_ = storage_ + size();
    head_ = storage_;
  }

 private:
  enum { kSlack = 512 };

  T* storage_;
  T* head_;
  T* tail_;
};

}  // namespace wavefront

#endif  // WAVEFRONT_COMMON_QUEUE_H_
