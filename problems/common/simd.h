// Operations on 16 bytes at a time: first as plain loops, which say what they do, then in SSE2.
#ifndef WAVEFRONT_COMMON_SIMD_H_
#define WAVEFRONT_COMMON_SIMD_H_

#include <string.h>

#include "bits.h"
#include "platform.h"

namespace wavefront {

const int kLanes = 16;

inline bool is_digit(int byte) { return byte >= '0' && byte <= '9'; }
inline bool is_space(int byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }

#ifndef WAVEFRONT_SSE2

// In each `_lanes` function, bit i of the result is set if element i is of the kind named.
inline unsigned digit_lanes(const char* text) {
  unsigned lanes = 0;
  for (int i = 0; i < kLanes; ++i) lanes |= static_cast<unsigned>(is_digit(text[i])) << i;
  return lanes;
}

inline unsigned space_lanes(const char* text) {
  unsigned lanes = 0;
  for (int i = 0; i < kLanes; ++i) lanes |= static_cast<unsigned>(is_space(text[i])) << i;
  return lanes;
}

inline unsigned symbol_lanes(const char* text, const char (&symbols)[5]) {
  unsigned lanes = 0;
  for (int i = 0; i < kLanes; ++i) lanes |= (memchr(symbols, text[i], 4) ? 1U : 0U) << i;
  return lanes;
}

inline unsigned zero_lanes(const int* numbers) {
  unsigned lanes = 0;
  for (int i = 0; i < kLanes; ++i) lanes |= static_cast<unsigned>(numbers[i] == 0) << i;
  return lanes;
}

// The line breaks in `blocks` (at most 255) times 16 bytes.
inline int count_line_breaks(const char* text, int blocks) {
  int count = 0;
  for (int i = 0; i < blocks * kLanes; ++i) count += text[i] == '\n';
  return count;
}

// Converts the eight digits at the even offsets of `text`.
inline void convert_spaced_digits(const char* text, int* numbers) {
  for (int i = 0; i < kLanes / 2; ++i) numbers[i] = text[2 * i] - '0';
}

// The value of the digits just before `end`, looking back no more than `most` bytes.
inline Word number_before(const char* end, int most) {
  const char* digit = end;
  while (end - digit < most && is_digit(digit[-1])) --digit;
  Word number = 0;
  for (; digit != end; ++digit) number = number * 10 + (*digit - '0');
  return number;
}

// Converts four numbers of at most four digits, each given by its end.
inline void convert_short_numbers(const char* const (&ends)[4], int* numbers) {
  for (int i = 0; i < 4; ++i) numbers[i] = static_cast<int>(number_before(ends[i], 4));
}

// Converts the number that ends at `end`, or gives kAllBits if it has 16 digits or more.
inline Word convert_long_number(const char* end) {
  return digit_lanes(end - kLanes) != 0xFFFF ? number_before(end, kLanes) : kAllBits;
}

#else

inline __m128i load_lanes(const void* from) {
  return _mm_loadu_si128(static_cast<const __m128i*>(from));
}

inline void store_lanes(void* to, __m128i lanes) {
  _mm_storeu_si128(static_cast<__m128i*>(to), lanes);
}

inline __m128i load_four_bytes(const char* text) {
  int bytes;
  memcpy(&bytes, text, sizeof bytes);
  return _mm_cvtsi32_si128(bytes);
}

inline __m128i equal_to(__m128i bytes, char byte) {
  return _mm_cmpeq_epi8(bytes, _mm_set1_epi8(byte));
}

// Slides the range to the top of the signed bytes, where one comparison tests both its ends.
inline __m128i between(__m128i bytes, char low, char high) {
  const __m128i slid = _mm_add_epi8(bytes, _mm_set1_epi8(static_cast<char>(127 - high)));
  return _mm_cmpgt_epi8(slid, _mm_set1_epi8(static_cast<char>(126 - high + low)));
}

inline unsigned digit_lanes(const char* text) {
  return _mm_movemask_epi8(between(load_lanes(text), '0', '9'));
}

inline unsigned space_lanes(const char* text) {
  const __m128i bytes = load_lanes(text);
  return _mm_movemask_epi8(_mm_or_si128(equal_to(bytes, ' '), between(bytes, '\t', '\r')));
}

inline unsigned symbol_lanes(const char* text, const char (&symbols)[5]) {
  const __m128i bytes = load_lanes(text);
  return _mm_movemask_epi8(
      _mm_or_si128(_mm_or_si128(equal_to(bytes, symbols[0]), equal_to(bytes, symbols[1])),
                   _mm_or_si128(equal_to(bytes, symbols[2]), equal_to(bytes, symbols[3]))));
}

// Packing saturates, so only 0 becomes 0.
inline unsigned zero_lanes(const int* numbers) {
  const __m128i low = _mm_packs_epi32(load_lanes(numbers), load_lanes(numbers + 4));
  const __m128i high = _mm_packs_epi32(load_lanes(numbers + 8), load_lanes(numbers + 12));
  return _mm_movemask_epi8(equal_to(_mm_packs_epi16(low, high), 0));
}

inline int count_line_breaks(const char* text, int blocks) {
  __m128i counts = _mm_setzero_si128();
  for (; blocks > 0; --blocks, text += kLanes) {
    counts = _mm_sub_epi8(counts, equal_to(load_lanes(text), '\n'));
  }
  const __m128i halves = _mm_sad_epu8(counts, _mm_setzero_si128());
  return _mm_cvtsi128_si32(halves) + _mm_extract_epi16(halves, 4);
}

inline void convert_spaced_digits(const char* text, int* numbers) {
  const __m128i digits = _mm_and_si128(load_lanes(text), _mm_set1_epi16(0x0F));
  store_lanes(numbers, _mm_unpacklo_epi16(digits, _mm_setzero_si128()));
  store_lanes(numbers + 4, _mm_unpackhi_epi16(digits, _mm_setzero_si128()));
}

// Drops the `unwanted` bytes, and joins the digits that remain into pairs and then into fours.
inline __m128i join_four_digits(__m128i bytes, __m128i unwanted) {
  const __m128i digits = _mm_andnot_si128(unwanted, _mm_and_si128(bytes, _mm_set1_epi8(0x0F)));
  const __m128i pairs = _mm_srli_epi16(_mm_mullo_epi16(digits, _mm_set1_epi16(10 << 8 | 1)), 8);
  return _mm_madd_epi16(pairs, _mm_set1_epi32(1 << 16 | 100));
}

// Both conversions load the bytes before an end, and spread each space over all bytes before it.
inline void convert_short_numbers(const char* const (&ends)[4], int* numbers) {
  const __m128i bytes = _mm_unpacklo_epi64(
      _mm_unpacklo_epi32(load_four_bytes(ends[0] - 4), load_four_bytes(ends[1] - 4)),
      _mm_unpacklo_epi32(load_four_bytes(ends[2] - 4), load_four_bytes(ends[3] - 4)));
  __m128i before = _mm_cmplt_epi8(bytes, _mm_set1_epi8('0'));
  before = _mm_or_si128(before, _mm_srli_epi32(before, 8));
  before = _mm_or_si128(before, _mm_srli_epi32(before, 16));
  store_lanes(numbers, join_four_digits(bytes, before));
}

inline Word convert_long_number(const char* end) {
  const __m128i bytes = load_lanes(end - kLanes);
  __m128i before = _mm_cmplt_epi8(bytes, _mm_set1_epi8('0'));
  if (_mm_movemask_epi8(before) == 0) return kAllBits;
  before = _mm_or_si128(before, _mm_srli_si128(before, 1));
  before = _mm_or_si128(before, _mm_srli_si128(before, 2));
  before = _mm_or_si128(before, _mm_srli_si128(before, 4));
  before = _mm_or_si128(before, _mm_srli_si128(before, 8));
  const __m128i fours = join_four_digits(bytes, before);
  const __m128i eights =
      _mm_madd_epi16(_mm_packs_epi32(fours, fours), _mm_set1_epi32(1 << 16 | 10000));
  return _mm_cvtsi128_si32(eights) * 100000000ULL + _mm_cvtsi128_si32(_mm_srli_si128(eights, 4));
}

#endif

}  // namespace wavefront

#endif  // WAVEFRONT_COMMON_SIMD_H_
