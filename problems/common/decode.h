// The reader's fast path: turns plain text into numbers, 64 bytes at a time. It never refuses: at
// anything but spaces and numbers that fit an int, it stops and leaves the verdict to the reader.
#ifndef WAVEFRONT_COMMON_DECODE_H_
#define WAVEFRONT_COMMON_DECODE_H_

#include <limits.h>

#include "bits.h"
#include "simd.h"

namespace wavefront {

const int kChunkBytes = kWordBits;
const int kMostNumbersInChunk = kChunkBytes / 2;

// Bit i tells whether element i of 64 is of the kind that `lanes` looks for.
template <typename T, unsigned (*lanes)(const T*)>
inline Word chunk_bits(const T* chunk) {
  const Word low = lanes(chunk) | lanes(chunk + kLanes) << kLanes;
  const Word high = lanes(chunk + 2 * kLanes) | lanes(chunk + 3 * kLanes) << kLanes;
  return low | high << 2 * kLanes;
}

// The three ways to decode a chunk. Bit i of `ends` is set if a number ends just before chunk[i].
// Each returns the end of what it wrote to `numbers`.

// For "1 0 0 1 ...", where every other byte ends a number.
inline int* decode_single_digits(const char* chunk, Word ends, int* numbers) {
  const char* first = chunk + lowest_bit(ends) - 1;
  convert_spaced_digits(first, numbers);
  convert_spaced_digits(first + kLanes, numbers + kLanes / 2);
  convert_spaced_digits(first + 2 * kLanes, numbers + kLanes);
  convert_spaced_digits(first + 3 * kLanes, numbers + 3 * kLanes / 2);
  return numbers + kMostNumbersInChunk;
}

// Removes the first of `ends`. With none left, gives the chunk's last byte, which is safe to read.
inline const char* take_end(const char* chunk, Word& ends) {
  const unsigned offset = lowest_bit(ends | bit(kChunkBytes - 1));
  ends = without_lowest_bit(ends);
  return chunk + offset;
}

// For numbers of up to four digits. Scribbles on up to three places past the end.
inline int* decode_short_numbers(const char* chunk, Word ends, int* numbers) {
  int* const end = numbers + count_bits(ends);
  for (; numbers < end; numbers += 4) {
    const char* four[4];
    four[0] = take_end(chunk, ends);
    four[1] = take_end(chunk, ends);
    four[2] = take_end(chunk, ends);
    four[3] = take_end(chunk, ends);
    convert_short_numbers(four, numbers);
  }
  return end;
}

// For any numbers. Stops at one that is too long or too large, and leaves it first in `ends`.
inline int* decode_long_numbers(const char* chunk, Word& ends, int* numbers) {
  for (; ends != 0; ends = without_lowest_bit(ends)) {
    const Word value = convert_long_number(chunk + lowest_bit(ends));
    if (value > INT_MAX) break;
    *numbers++ = static_cast<int>(value);
  }
  return numbers;
}

// The positions that follow at least `length` digits, given the digits of this chunk and the last.
template <int length>
inline Word after_digits(Word digits, Word earlier) {
  return shift_up(digits, earlier, length) & after_digits<length - 1>(digits, earlier);
}

template <>
inline Word after_digits<0>(Word, Word) {
  return kAllBits;
}

// Decodes up to `capacity` numbers from `text` on, moves `text` past them and returns their count.
// The text must follow a space or start with one, and end with a byte that is neither space nor
// digit. It needs kLanes readable bytes before it and kChunkBytes after.
inline int decode_numbers(const char*& text, int* numbers, int capacity) {
  int* next = numbers;
  const char* chunk = text;
  Word stops = 0;
  for (Word earlier_digits = 0; next + kMostNumbersInChunk <= numbers + capacity;) {
    const Word digits = chunk_bits<char, digit_lanes>(chunk);
    const Word spaces = chunk_bits<char, space_lanes>(chunk);
    stops = ~(digits | spaces);
    Word ends = spaces & after_digits<1>(digits, earlier_digits) & below_lowest_bit(stops);
    if ((ends == kEvenBits || ends == ~kEvenBits) &&
        (ends & after_digits<2>(digits, earlier_digits)) == 0) {
      next = decode_single_digits(chunk, ends, next);
    } else if ((ends & after_digits<5>(digits, earlier_digits)) != 0) {
      next = decode_long_numbers(chunk, ends, next);
      stops |= ends;
    } else {
      next = decode_short_numbers(chunk, ends, next);
    }
    if (stops != 0) break;
    chunk += kChunkBytes;
    earlier_digits = digits;
  }
  // Hands back the digits of a number whose end was not reached.
  const char* stop = stops != 0 ? chunk + lowest_bit(stops) : chunk;
  while (stop != text && is_digit(stop[-1])) --stop;
  text = stop;
  return static_cast<int>(next - numbers);
}

}  // namespace wavefront

#endif  // WAVEFRONT_COMMON_DECODE_H_
