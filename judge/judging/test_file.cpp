#include "judge/judging/test_file.h"

#include "judge/base/error.h"
#include "judge/base/text.h"
#include "judge/base/units.h"

namespace wavefront {
namespace {

constexpr char ctrl_z = '\x1A';
constexpr size_t scan_block = 64 * kib;

bool needs_cleaning(const File& file) {
  char block[scan_block];
  bool untidy = false;
  char last = 0;
  for (uint64_t offset = 0;;) {
    const std::string_view text(block, file.read_at(offset, block));
    if (text.empty()) return untidy || last == ctrl_z;
    if (offset == 0) {
      if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
        fail("{} is UTF-16; save it as UTF-8", display_path(file.path));
      }
      if (text.find('\0') != std::string_view::npos) return false;  // Not text: every byte counts.
      untidy = text.starts_with(byte_order_mark);
    }
    if (untidy || text.find('\r') != std::string_view::npos) return true;
    last = text.back();
    offset += text.size();
  }
}

void copy_cleanly(const File& from, const File& to) {
  char block[scan_block];
  const uint64_t size = from.size();
  bool after_return = false;
  uint64_t offset =
      from.read(byte_order_mark.size()) == byte_order_mark ? byte_order_mark.size() : 0;
  while (size_t count = from.read_at(offset, block)) {
    offset += count;
    if (offset == size && block[count - 1] == ctrl_z) --count;
    size_t kept = 0;
    for (const char byte : std::string_view(block, count)) {
      if (byte != '\n' || !after_return) block[kept++] = byte == '\r' ? '\n' : byte;
      after_return = byte == '\r';
    }
    to.write({block, kept});
  }
}

}  // namespace

TestFile::TestFile(const std::string& path, bool verbatim) : file_(File::open(path)) {
  if (!needs_cleaning(file_) || verbatim) return;
  copy_cleanly(file_, File::create(copy_.emplace().path()));
  file_ = File::open(copy_->path());
}

ByteSource bytes_from(const File& file) {
  return [&file, offset = uint64_t{0}](std::span<char> buffer) mutable {
    const size_t count = file.read_at(offset, buffer);
    offset += count;
    return count;
  };
}

std::string start_of(const File& file) {
  const std::string start = excerpt(file.read(4 * kib), 12, 100);
  return start.empty() ? "(empty)\n" : start;
}

}  // namespace wavefront
