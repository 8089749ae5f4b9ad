// Times and sizes, as people write them.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

namespace wavefront {

using namespace std::chrono_literals;
using Duration = std::chrono::microseconds;
using Clock = std::chrono::steady_clock;

inline constexpr uint64_t kib = 1024;
inline constexpr uint64_t mib = 1024 * kib;
inline constexpr uint64_t gib = 1024 * mib;

// What one run of a program may use.
struct Limits {
  Duration time = 2s;  // CPU time of all threads and children
  uint64_t memory = 256 * mib;
  uint64_t output = 256 * mib;
  double overrun =
      1.25;  // it is stopped at this many times the limit, so a near miss shows its time

  bool operator==(const Limits&) const = default;
};

inline Duration since(Clock::time_point start) {
  return std::chrono::duration_cast<Duration>(Clock::now() - start);
}
inline double to_seconds(Duration time) { return static_cast<double>(time.count()) / 1e6; }
Duration from_seconds(double seconds);

// Each of these throws an Error that shows how to write the value.
double parse_number(std::string_view text);
Duration parse_duration(std::string_view text);  // 1s, 500ms, 2m; a bare number is seconds
uint64_t parse_size(std::string_view text);      // 256M, 1G, 64K, 100B; a bare number is MiB

std::string format_duration(Duration time);
std::string format_size(uint64_t bytes);

}  // namespace wavefront
