// Colour, tables and the live status line. A pipe gets plain text and no status.
#pragma once

#include <unistd.h>

#include <mutex>
#include <string>
#include <vector>

#include "judge/base/text.h"
#include "judge/base/units.h"
#include "judge/judging/schedule.h"
#include "judge/problem/verdict.h"

namespace wavefront {

enum class Style { plain, good, bad, warning, faint, strong };

Style style_of(Verdict verdict);

struct Cell {
  std::string text;
  Style style = Style::plain;
  bool right_aligned = false;
};
using Row = std::vector<Cell>;

class Terminal {
 public:
  explicit Terminal(int stream = STDOUT_FILENO);

  bool has_colour() const { return colour_; }
  bool is_interactive() const { return interactive_; }
  size_t width() const;
  size_t height() const;

  // These two make the text printable.
  std::string paint(Style style, std::string_view text) const;
  std::string table(const std::vector<Row>& rows, std::string_view margin = "") const;

  // Printable, but with a program's own colours if there is colour. They hold until `reset`.
  std::string with_own_colours(std::string_view text) const;
  std::string_view reset() const { return colour_ ? "\x1B[0m" : ""; }

  // Throws if the write fails.
  void print(std::string_view text) const;

  void clear_screen() const {
    if (interactive_) print("\x1B[H\x1B[2J");
  }

 private:
  int stream_;
  bool interactive_;
  bool colour_;
};

// One line on standard error that is rewritten as work goes on, and gone at the end.
class StatusLine {
 public:
  StatusLine() = default;
  StatusLine(const StatusLine&) = delete;
  ~StatusLine() { clear(); }

  void show(const Progress& progress);  // from any thread
  void clear() noexcept;
  // Keeps other threads from drawing the line meanwhile.
  void print_above(const Terminal& terminal, std::string_view text) {
    const std::lock_guard lock(mutex_);
    clear();
    terminal.print(text);
  }

 private:
  Terminal terminal_{STDERR_FILENO};
  std::recursive_mutex mutex_;
  Clock::time_point shown_at_;
  std::optional<Step> shown_;
};

std::string indented(std::string_view text, std::string_view margin);

// "judge: MESSAGE" on standard error.
void tell_user(std::string_view message);

}  // namespace wavefront
