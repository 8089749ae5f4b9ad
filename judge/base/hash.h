// Content hashes.
#pragma once

#include <xxhash.h>

#include <memory>
#include <string>
#include <string_view>

#include "judge/base/error.h"
#include "judge/base/file.h"

namespace wavefront {

// Names a sequence of texts. Each is chained on its own, so "ab", "c" differs from "a", "bc".
class Fingerprint {
 public:
  Fingerprint& add(std::string_view text) {
    const XXH128_hash_t chain[] = {state_, XXH3_128bits(text.data(), text.size())};
    state_ = XXH3_128bits(chain, sizeof chain);
    return *this;
  }
  std::string hex() const { return fmt::format("{:016x}{:016x}", state_.high64, state_.low64); }

 private:
  XXH128_hash_t state_{};
};

// What `xxhsum -H1` prints, for a text that comes in pieces.
class Xxh64 {
 public:
  Xxh64() { XXH64_reset(state_.get(), 0); }
  void add(std::string_view text) { XXH64_update(state_.get(), text.data(), text.size()); }
  std::string hex() const { return fmt::format("{:016x}", XXH64_digest(state_.get())); }

 private:
  std::unique_ptr<XXH64_state_t, decltype(&XXH64_freeState)> state_{XXH64_createState(),
                                                                    XXH64_freeState};
};

// Of the file's first `length` bytes.
inline std::string xxh64(const File& file, uint64_t length = UINT64_MAX) {
  Xxh64 hash;
  char block[1 << 16];
  uint64_t offset = 0;
  while (const size_t count =
             file.read_at(offset, {block, std::min(sizeof block, length - offset)})) {
    hash.add({block, count});
    offset += count;
  }
  return hash.hex();
}

// Empty if it is no file that can be read.
inline std::string hash_if_readable(const std::string& path) {
  return access(path.c_str(), R_OK) == 0 && fs::is_regular_file(path) ? xxh64(File::open(path))
                                                                      : "";
}

}  // namespace wavefront
