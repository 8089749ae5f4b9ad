// A position in a stream of any length, in constant memory.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string_view>

namespace wavefront {

// Fills the start of the buffer and returns how much; 0 means the end.
using ByteSource = std::function<size_t(std::span<char>)>;

class Cursor {
 public:
  // How far one can look behind and ahead, and so the length of the longest number.
  static constexpr size_t reach = 4096;
  static constexpr int end_of_stream = -1;

  explicit Cursor(ByteSource source);

  // The bytes from here on that are at hand: at least `wanted`, unless the stream ends first.
  std::string_view ahead(size_t wanted = 1) {
    if (static_cast<size_t>(end_ - at_) < wanted) fill(wanted);
    return {at_, end_};
  }
  std::string_view behind() const { return {buffer_.get(), at_}; }
  int peek() { return ahead().empty() ? end_of_stream : static_cast<uint8_t>(*at_); }
  void advance(size_t count) { at_ += count; }

  template <class Predicate>
  void skip_while(Predicate holds) {
    while (holds(peek())) ++at_;
  }

  // Counted from 1.
  uint64_t line() const;

 private:
  void fill(size_t wanted);

  ByteSource source_;
  std::unique_ptr<char[]> buffer_;
  char* at_;
  char* end_;
  bool exhausted_ = false;
  uint64_t lines_dropped_ = 0;
};

}  // namespace wavefront
