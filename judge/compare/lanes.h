// Sixteen bytes at a time. The compiler maps these vectors to SSE2, NEON or plain words.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

namespace wavefront {

using Lanes = uint8_t __attribute__((vector_size(16)));

inline Lanes load_lanes(const char* bytes) {
  Lanes lanes;
  std::memcpy(&lanes, bytes, sizeof lanes);
  return lanes;
}

// All ones in each lane from `low` to `high`, else zero.
inline Lanes lanes_between(Lanes lanes, uint8_t low, uint8_t high) {
  return reinterpret_cast<Lanes>(lanes - low <= static_cast<uint8_t>(high - low));
}

// The index of the first lane that is not zero, or 16.
inline size_t first_set_lane(Lanes lanes) {
  static_assert(std::endian::native == std::endian::little);
  uint64_t halves[2];
  std::memcpy(halves, &lanes, sizeof halves);
  return halves[0] != 0 ? std::countr_zero(halves[0]) / 8 : 8 + std::countr_zero(halves[1]) / 8;
}

}  // namespace wavefront
