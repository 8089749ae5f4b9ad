// Random numbers that are the same with every compiler and library, since hashes pin generated
// tests.
#pragma once

#include <utility>

#include "judge/description/core/expression.h"

namespace wavefront::spec {

// SplitMix64.
class Random {
 public:
  explicit Random(uint64_t seed) : state_(seed) {}

  uint64_t next() {
    uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB;
    return mixed ^ (mixed >> 31);
  }

  // Both ends may come.
  Int between(Wide low, Wide high) {
    return static_cast<Int>(
        low + static_cast<Wide>(static_cast<__uint128_t>(high - low + 1) * next() >> 64));
  }

  size_t below(size_t count) { return between(0, count - 1); }
  bool one_in(size_t count) { return below(count) == 0; }

  template <class Items>
  void shuffle(Items& items) {
    for (size_t i = items.size(); i > 1; --i) std::swap(items[i - 1], items[below(i)]);
  }

 private:
  uint64_t state_;
};

}  // namespace wavefront::spec
