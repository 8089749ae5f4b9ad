#include "judge/report/live_text.h"

namespace wavefront {
namespace {

size_t unfinished_end_of(std::string_view text) {
  const size_t escape = text.rfind('\x1B');
  if (escape != text.npos && text.size() - escape < 32 &&
      text.find_first_not_of("[0123456789;", escape + 1) == text.npos)
    return text.size() - escape;
  for (size_t length = 1; length <= std::min<size_t>(3, text.size()); ++length) {
    const std::string_view end = text.substr(text.size() - length);
    if ((end[0] & 0xC0) == 0xC0) return is_utf8(end) ? 0 : length;
  }
  return 0;
}

}  // namespace

void LiveText::add(std::string_view piece) {
  if (piece.empty()) return;
  is_within_line_ = !piece.ends_with('\n');
  if (!is_shown_) return terminal_.print(piece);
  unfinished_ += piece;
  has_codes_ = has_codes_ || contains(unfinished_, "\x1B[");
  const size_t whole = unfinished_.size() - unfinished_end_of(unfinished_);
  terminal_.print(terminal_.with_own_colours(std::string_view(unfinished_).substr(0, whole)));
  unfinished_.erase(0, whole);
}

void LiveText::finish(bool may_add_line_break) {
  terminal_.print(printable(unfinished_).append(has_codes_ ? terminal_.reset() : ""));
  if (is_within_line_ && (is_shown_ || may_add_line_break)) terminal_.print("\n");
}

}  // namespace wavefront
