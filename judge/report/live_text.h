// Passes on what a running program prints, piece by piece.
#pragma once

#include "judge/report/terminal.h"

namespace wavefront {

// A terminal gets it as printable text with its colours; a file or a pipe gets the bytes.
class LiveText {
 public:
  explicit LiveText(int stream) : terminal_(stream), is_shown_(isatty(stream) != 0) {}

  void add(std::string_view piece);

  // Ends its colours, and its last line unless the bytes are all that may be written.
  void finish(bool may_add_line_break);

 private:
  Terminal terminal_;
  bool is_shown_;
  std::string unfinished_;  // the start of a letter, or of a colour's code
  bool is_within_line_ = false;
  bool has_codes_ = false;
};

}  // namespace wavefront
