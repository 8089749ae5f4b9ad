// A word as a set of the numbers 0 to 63.
#ifndef WAVEFRONT_COMMON_BITS_H_
#define WAVEFRONT_COMMON_BITS_H_

#include "platform.h"

namespace wavefront {

typedef unsigned long long Word;

const int kWordBits = 64;
const Word kAllBits = ~0ULL;
const Word kEvenBits = 0x5555555555555555ULL;

inline Word bit(int position) { return 1ULL << position; }

// The lowest `count` bits, or all of them from 64 on. Needs count >= 1.
inline Word low_bits(int count) { return kAllBits >> (count < kWordBits ? kWordBits - count : 0); }

inline Word without_lowest_bit(Word bits) { return bits & (bits - 1); }

// The positions below the lowest bit: all of them if there is none.
inline Word below_lowest_bit(Word bits) { return ~bits & (bits - 1); }

inline int count_bits(Word bits) {
  const Word pairs = bits - (bits >> 1 & kEvenBits);
  const Word nibbles = (pairs & 0x3333333333333333ULL) + (pairs >> 2 & 0x3333333333333333ULL);
  const Word bytes = (nibbles + (nibbles >> 4)) & 0x0F0F0F0F0F0F0F0FULL;
  return static_cast<int>(bytes * 0x0101010101010101ULL >> 56);
}

// Needs bits != 0.
inline int lowest_bit(Word bits) {
#ifdef WAVEFRONT_BUILTINS
  return __builtin_ctzll(bits);
#else
  return count_bits(below_lowest_bit(bits));
#endif
}

// Needs bits != 0.
inline int highest_bit(Word bits) {
#ifdef WAVEFRONT_BUILTINS
  return kWordBits - 1 - __builtin_clzll(bits);
#else
  for (int shift = 1; shift < kWordBits; shift *= 2) bits |= bits >> shift;
  return count_bits(bits) - 1;
#endif
}

// Moves every bit of `word` up by `places` (1 to 63), and fills the gap from the word `below`.
inline Word shift_up(Word word, Word below, int places) {
  return word << places | below >> (kWordBits - places);
}

// The 64 bits of an array of words from `position` on. Reads one word past that of `position`.
inline Word bits_from(const Word* words, unsigned position) {
  const Word* word = words + position / kWordBits;
  const unsigned skipped = position % kWordBits;
  return word[0] >> skipped | word[1] << 1 << (kWordBits - 1 - skipped);
}

inline bool has_bit(const Word* words, unsigned position) {
  return (words[position / kWordBits] >> position % kWordBits & 1) != 0;
}

inline void set_bit(Word* words, unsigned position, bool value) {
  Word& word = words[position / kWordBits];
  word = (word & ~bit(position % kWordBits)) | static_cast<Word>(value) << position % kWordBits;
}

}  // namespace wavefront

#endif  // WAVEFRONT_COMMON_BITS_H_
