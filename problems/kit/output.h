// A solution's output, which may hold anything, read in constant memory.
//
// What comes out is safe to show: it is cut short, and every byte but printable ASCII becomes '?'.
#pragma once

#include <algorithm>
#include <cctype>
#include <cstdio>
#include <optional>
#include <string>

namespace kit {

// What is wrong with an output, if anything.
using Fault = std::optional<std::string>;

// For a line that is `right` but for its spaces or its letter case: what to mend.
inline Fault slip_of_format(const std::string& line, const std::string& right) {
  const auto without_spaces = [](std::string text) {
    text.erase(std::remove(text.begin(), text.end(), ' '), text.end());
    return text;
  };
  const std::string given = without_spaces(line);
  const std::string wanted = without_spaces(right);
  const auto is_alike = [](char a, char b) { return std::tolower(a) == std::tolower(b); };
  if (!std::equal(given.begin(), given.end(), wanted.begin(), wanted.end(), is_alike))
    return std::nullopt;
  const char* const slip = given != wanted              ? "the letter case is wrong"
                           : line.size() < right.size() ? "a space is missing"
                           : line.size() > right.size() ? "there is a space too many"
                                                        : "a space is in the wrong place";
  return std::string(slip) + " in \"" + line + "\"; write \"" + right + '"';
}

class Output {
 public:
  explicit Output(std::FILE* file) : file_(file) {}

  // The next line without its trailing blanks, or nothing at the end of the output.
  std::optional<std::string> line() {
    int byte = std::getc(file_);
    if (byte == EOF) return std::nullopt;
    ++lines_read_;
    std::string text;
    for (; byte != EOF && byte != '\n'; byte = std::getc(file_)) {
      if (!append(text, byte)) break;
    }
    return text.erase(text.find_last_not_of(' ') + 1);
  }

  // The next word, or nothing at the end of the output.
  std::optional<std::string> word() {
    int byte = std::getc(file_);
    while (is_blank(byte)) byte = std::getc(file_);
    if (byte == EOF) return std::nullopt;
    std::string text;
    while (byte != EOF && !is_blank(byte) && append(text, byte)) byte = std::getc(file_);
    return text;
  }

  // Names the line that was read last.
  std::string fault(const std::string& cause) const {
    return "line " + std::to_string(lines_read_) + ": " + cause;
  }

  Fault expect_end() {
    while (const auto text = line()) {
      if (!text->empty()) return fault("expected the end of the output, found \"" + *text + '"');
    }
    return std::nullopt;
  }

 private:
  static constexpr std::size_t kLongestText = 24;

  static bool is_blank(int byte) {
    return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n';
  }

  // False once the text has been cut. No right answer is that long, so the rest is left unread.
  static bool append(std::string& text, int byte) {
    if (text.size() < kLongestText) {
      text += is_blank(byte) ? ' ' : byte < ' ' || byte > '~' ? '?' : static_cast<char>(byte);
    } else if (!is_blank(byte)) {
      text += "...";
    }
    return text.size() <= kLongestText;
  }

  std::FILE* file_;
  long long lines_read_ = 0;
};

}  // namespace kit
