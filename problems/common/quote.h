// The start of a word of the input, made harmless for a message on a terminal.
#ifndef WAVEFRONT_COMMON_QUOTE_H_
#define WAVEFRONT_COMMON_QUOTE_H_

namespace wavefront {

class Quote {
 public:
  Quote() : size_(0) { text_[0] = '\0'; }

  const char* text() const { return text_; }
  bool is_empty() const { return size_ == 0; }
  bool is_full() const { return size_ >= kLongest; }

  // The byte is from 0 to 255.
  void add(int byte) {
    if (is_full()) return;
    if (byte > ' ' && byte <= '~') {
      append(static_cast<char>(byte));
    } else {
      const char* const hex = "0123456789ABCDEF";
      append('\\');
      append('x');
      append(hex[byte / 16]);
      append(hex[byte % 16]);
    }
    if (!is_full()) return;
    for (int dots = 0; dots < 3; ++dots) append('.');
  }

 private:
  enum { kLongest = 24 };

  void append(char character) {
    text_[size_++] = character;
    text_[size_] = '\0';
  }

  int size_;
  char text_[kLongest + sizeof "\\xFF..."];
};

}  // namespace wavefront

#endif  // WAVEFRONT_COMMON_QUOTE_H_
