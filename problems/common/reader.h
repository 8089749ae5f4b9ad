// The one reader of all solutions: numbers and rows of symbols, checked, however they are spaced.
// Bad input ends the program with a message that names the line and the cause.
//
// Numbers are decoded ahead in batches (decode.h). Whatever a batch stops at, be it the end of a
// block or a mistake, is read a byte at a time.
#ifndef WAVEFRONT_COMMON_READER_H_
#define WAVEFRONT_COMMON_READER_H_

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "decode.h"
#include "input.h"
#include "quote.h"
#include "writer.h"

namespace wavefront {

// The files of online judges sometimes have data left over.
#ifdef WAVEFRONT_SUBMISSION
const bool kIgnoresLeftOvers = true;
#else
const bool kIgnoresLeftOvers = false;
#endif

// Each `what` names the thing to be read, for messages: "the number of rows".
class Reader {
 public:
  Reader() : batch_text_(input_.rest()), next_(batch_), end_(batch_), is_rest_optional_(false) {
    skip_byte_order_mark();
  }

  // Needs 0 <= low <= high.
  int read_int(const char* what, int low, int high) {
    if (next_ == end_) read_batch(what, low, high);
    const int number = *next_++;
    if (static_cast<unsigned>(number - low) > static_cast<unsigned>(high - low)) {
      fail("line", line(), "%s must be from %d to %d, not %d", what, low, high, number);
    }
    return number;
  }

  // Reads `count` numbers from 0 to INT_MAX.
  void read_ints(const char* what, int* numbers, int count) {
    while (count > 0) {
      if (next_ == end_) read_batch(what, 0, INT_MAX);
      const int taken = end_ - next_ < count ? static_cast<int>(end_ - next_) : count;
      memcpy(numbers, next_, taken * sizeof(int));
      next_ += taken;
      numbers += taken;
      count -= taken;
    }
  }

  // Reads `width` of the four `symbols`, all on one line. Scribbles on up to kLanes bytes more.
  void read_row(const char (&symbols)[5], char* row, int width) {
    if (next_ != end_) refuse_next_number("a row of the map");
    skip_spaces();
    if (!copy_plain_row(symbols, row, width)) read_spaced_row(symbols, row, width);
    forget_batch();
  }

  bool at_end() { return next_ == end_ && skip_spaces() == Input::kEnd; }

  // For cases that run to the end of the input, where an unfinished one is the left-over data.
  void treat_rest_as_optional() { is_rest_optional_ = true; }

  void expect_end() {
    if (kIgnoresLeftOvers || at_end()) return;
    const char* const expected = "the end of the input, with no data left over";
    if (next_ != end_) refuse_next_number(expected);
    refuse_next_word(expected);
  }

  // The line of the number or row that was just read.
  int line() const {
    const char* text = batch_text_;
    for (const int* number = batch_; number != next_; ++number) {
      while (text != input_.rest() && !is_digit(*text)) ++text;
      while (text != input_.rest() && is_digit(*text)) ++text;
    }
    return input_.line_at(text);
  }

 private:
  enum { kBatchSize = 512, kCtrlZ = 0x1A };

  static bool ends_word(int byte) {
    return is_space(byte) || byte == kCtrlZ || byte == Input::kEnd;
  }

  void skip_byte_order_mark() {
    if (input_.peek() != 0xEF) return;
    for (const char* mark = "\xEF\xBB\xBF"; *mark != '\0'; ++mark, input_.skip()) {
      if (input_.peek() != static_cast<unsigned char>(*mark)) {
        fail("line", 1, "expected a number, found \"\\xEF\"");
      }
    }
  }

  // Returns the next byte. A Ctrl-Z counts as a space if nothing but spaces follows it.
  int skip_spaces() {
    while (is_space(input_.peek())) input_.skip();
    if (input_.peek() == kCtrlZ) skip_closing_ctrl_z();
    return input_.peek();
  }

  WAVEFRONT_NOINLINE void skip_closing_ctrl_z() {
    for (; input_.peek() != Input::kEnd; input_.skip()) {
      if (kIgnoresLeftOvers || ends_word(input_.peek())) continue;
      fail("line", input_.line(), "data left over after a Ctrl-Z");
    }
  }

  void forget_batch() {
    batch_text_ = input_.rest();
    next_ = end_ = batch_;
  }

  // Leaves at least one number in the batch.
  WAVEFRONT_NOINLINE void read_batch(const char* what, int low, int high) {
    skip_spaces();
    forget_batch();
    const char* text = input_.rest();
    end_ += decode_numbers(text, batch_, kBatchSize);
    input_.skip_to(text);
    if (end_ != batch_) return;
    batch_[0] = read_bytewise(what, low, high);
    forget_batch();
    ++end_;
  }

  int read_bytewise(const char* what, int low, int high) {
    Quote word;
    const bool is_negative = input_.peek() == '-';
    if (is_negative) take(word);
    if (!is_digit(input_.peek())) refuse_word(what, word);
    long long number = 0;
    while (is_digit(input_.peek()) && !(number > INT_MAX && word.is_full())) {
      const int digit = take(word) - '0';
      if (number <= INT_MAX) number = number * 10 + digit;
    }
    if (!is_digit(input_.peek()) && !ends_word(input_.peek())) refuse_word(what, word);
    if (is_negative || number > INT_MAX) {
      fail("line", input_.line(), "%s must be from %d to %d, not %s", what, low, high, word.text());
    }
    return static_cast<int>(number);
  }

  // The fast path for a row: it lies in the block, in one piece, with a space after it.
  bool copy_plain_row(const char (&symbols)[5], char* row, int width) {
    const char* const text = input_.rest();
    if (input_.rest_size() <= width || !is_space(text[width])) return false;
    for (int done = 0; done < width; done += kLanes) {
      const unsigned others = symbol_lanes(text + done, symbols) ^ 0xFFFF;
      if (others != 0 && done + lowest_bit(others) < width) return false;
      memcpy(row + done, text + done, kLanes);
    }
    input_.skip_to(text + width);
    return true;
  }

  WAVEFRONT_NOINLINE void read_spaced_row(const char (&symbols)[5], char* row, int width) {
    if (input_.peek() == Input::kEnd) refuse_next_word("a row of the map");
    for (int column = 0; column < width; ++column, input_.skip()) {
      while (input_.peek() == ' ' || input_.peek() == '\t') input_.skip();
      const int byte = input_.peek();
      if (ends_word(byte)) {
        fail("line", input_.line(), "the row ends after %d of its %d cells", column, width);
      }
      if (!memchr(symbols, byte, 4)) {
        Quote symbol;
        symbol.add(byte);
        fail("line", input_.line(), "expected one of \"%s\", found \"%s\"", symbols, symbol.text());
      }
      row[column] = static_cast<char>(byte);
    }
    if (!ends_word(input_.peek())) {
      fail("line", input_.line(), "the row has more than %d cells", width);
    }
  }

  int take(Quote& word) {
    const int byte = input_.peek();
    word.add(byte);
    input_.skip();
    return byte;
  }

  // `word` holds what was already taken of the word that is not the `expected` thing.
  WAVEFRONT_FATAL void refuse_word(const char* expected, Quote& word) {
    if (kIgnoresLeftOvers && is_rest_optional_) {
      output().flush();
      exit(0);
    }
    while (!ends_word(input_.peek()) && !word.is_full()) take(word);
    if (word.is_empty()) fail("line", input_.line(), "expected %s, but the input ends", expected);
    fail("line", input_.line(), "expected %s, found \"%s\"", expected, word.text());
  }

  WAVEFRONT_FATAL void refuse_next_word(const char* expected) {
    Quote word;
    refuse_word(expected, word);
  }

  WAVEFRONT_FATAL void refuse_next_number(const char* expected) {
    const int number = *next_++;
    fail("line", line(), "expected %s, found \"%d\"", expected, number);
  }

  Input input_;
  // The numbers from batch_ to end_ were decoded from the text between batch_text_ and the
  // input's position. Those before next_ have been read.
  const char* batch_text_;
  const int* next_;
  const int* end_;
  bool is_rest_optional_;
  int batch_[kBatchSize];
};

}  // namespace wavefront

#endif  // WAVEFRONT_COMMON_READER_H_
