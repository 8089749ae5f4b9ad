// An input or answer file as an online judge would hold it.
#pragma once

#include <optional>

#include "judge/compare/cursor.h"
#include "judge/process/supervisor.h"

namespace wavefront {

class TestFile {
 public:
  // A text with CR line breaks, a byte-order mark or a closing Ctrl-Z is replaced by a clean
  // temporary copy, unless it is wanted `verbatim`.
  explicit TestFile(const std::string& path, bool verbatim = false);

  const File& file() const { return file_; }

 private:
  File file_;
  std::optional<Temporary> copy_;
};

ByteSource bytes_from(const File& file);

// The first lines, printable.
std::string start_of(const File& file);

}  // namespace wavefront
