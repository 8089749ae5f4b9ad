#include "judge/compare/cursor.h"

#include <algorithm>

#include "judge/compare/lanes.h"

namespace wavefront {
namespace {

constexpr size_t block_size = 64 * 1024;
constexpr size_t capacity = block_size + 2 * Cursor::reach;

uint64_t count_line_breaks(std::string_view text) {
  constexpr size_t stretch = 64 * sizeof(Lanes);  // Short enough that no lane overflows.
  uint64_t count = 0;
  for (; text.size() >= stretch; text.remove_prefix(stretch)) {
    Lanes counts{};
    for (size_t at = 0; at < stretch; at += sizeof(Lanes)) {
      counts -= reinterpret_cast<Lanes>(load_lanes(&text[at]) == '\n');
    }
    for (size_t lane = 0; lane < sizeof(Lanes); ++lane) count += counts[lane];
  }
  return count + std::ranges::count(text, '\n');
}

}  // namespace

Cursor::Cursor(ByteSource source)
    : source_(std::move(source)),
      buffer_(std::make_unique_for_overwrite<char[]>(capacity)),
      at_(buffer_.get()),
      end_(at_) {}

uint64_t Cursor::line() const { return 1 + lines_dropped_ + count_line_breaks(behind()); }

void Cursor::fill(size_t wanted) {
  if (behind().size() > reach) {
    const size_t dropped = behind().size() - reach;
    lines_dropped_ += count_line_breaks(behind().substr(0, dropped));
    end_ = std::copy(buffer_.get() + dropped, end_, buffer_.get());
    at_ -= dropped;
  }
  while (!exhausted_ && static_cast<size_t>(end_ - at_) < wanted) {
    const size_t count = source_({end_, block_size});
    exhausted_ = count == 0;
    end_ += count;
  }
}

}  // namespace wavefront
