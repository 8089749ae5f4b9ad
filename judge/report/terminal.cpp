#include "judge/report/terminal.h"

#include <sys/ioctl.h>

#include <algorithm>
#include <cstdio>

#include "judge/base/error.h"
#include "judge/report/wording.h"

namespace wavefront {
namespace {

constexpr std::string_view erase_line = "\r\x1B[K";

std::string_view variable(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr ? value : "";
}

winsize window_of(int stream) {
  winsize size{};
  return ioctl(stream, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size : winsize{40, 100, 0, 0};
}

// fmt knows which letters take two columns, and shows it by how much it pads.
size_t columns_of(const std::string& text) {
  return 2 * text.size() - fmt::formatted_size("{:<{}}", text, text.size());
}

}  // namespace

Style style_of(Verdict verdict) {
  if (verdict == Verdict::AC) return Style::good;
  return verdict == Verdict::JE ? Style::warning : Style::bad;
}

Terminal::Terminal(int stream)
    : stream_(stream),
      interactive_(isatty(stream) != 0 && variable("TERM") != "dumb"),
      colour_(interactive_ && variable("NO_COLOR").empty()) {}

size_t Terminal::width() const { return window_of(stream_).ws_col; }
size_t Terminal::height() const { return window_of(stream_).ws_row; }

std::string Terminal::paint(Style style, std::string_view text) const {
  constexpr const char* codes[] = {"", "32", "1;31", "1;33", "2", "1"};  // In the order of Style.
  if (!colour_ || style == Style::plain) return printable(text);
  return fmt::format("\x1B[{}m{}\x1B[0m", codes[static_cast<int>(style)], printable(text));
}

std::string Terminal::with_own_colours(std::string_view text) const {
  std::string shown;
  for (size_t start = 0; colour_ && (start = text.find("\x1B[")) != std::string_view::npos;) {
    const size_t last = text.find_first_not_of("0123456789;", start + 2);
    const bool sets_colour = last != std::string_view::npos && text[last] == 'm';
    const size_t end = sets_colour ? last + 1 : start + 1;
    shown += printable(text.substr(0, sets_colour ? start : end));
    if (sets_colour) shown += text.substr(start, end - start);
    text.remove_prefix(end);
  }
  return shown + printable(text);
}

std::string Terminal::table(const std::vector<Row>& rows, std::string_view margin) const {
  std::vector<size_t> widths;
  for (const Row& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (size_t i = 0; i < row.size(); ++i) {
      widths[i] = std::max(widths[i], columns_of(printable_line(row[i].text)));
    }
  }
  std::string text;
  for (const Row& row : rows) {
    text += margin;
    for (size_t i = 0; i < row.size(); ++i) {
      const std::string content = printable_line(row[i].text);
      const std::string padding(widths[i] - columns_of(content), ' ');
      const std::string painted = content.empty() ? "" : paint(row[i].style, content);
      text += (row[i].right_aligned ? padding + painted : painted + padding) + "  ";
    }
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return text;
}

void Terminal::print(std::string_view text) const {
  FILE* const file = stream_ == STDOUT_FILENO ? stdout : stderr;
  if (std::fwrite(text.data(), 1, text.size(), file) != text.size() || std::fflush(file) != 0) {
    fail_errno("cannot write to standard {}", file == stdout ? "output" : "error");
  }
}

void StatusLine::show(const Progress& progress) {
  if (!terminal_.is_interactive()) return;
  const std::lock_guard lock(mutex_);
  // A counter is redrawn twenty times a second, and a new step at once.
  if (since(shown_at_) < 50ms && shown_ == progress.step && progress.done > 0) return;
  shown_at_ = Clock::now();
  shown_ = progress.step;
  const std::string text = describe(progress);
  terminal_.print(
      std::string(erase_line) +
      terminal_.paint(Style::faint, printable_line(text).substr(0, terminal_.width() - 1)) + '\r');
}

void StatusLine::clear() noexcept {
  const std::lock_guard lock(mutex_);
  if (shown_) std::fputs(erase_line.data(), stderr);
  shown_.reset();
}

std::string indented(std::string_view text, std::string_view margin) {
  std::string all;
  for (const std::string_view line : split_lines(text)) all.append(margin).append(line) += '\n';
  return all;
}

void tell_user(std::string_view message) {
  std::fputs(fmt::format("judge: {}\n", printable(trim(message))).c_str(), stderr);
}

}  // namespace wavefront
