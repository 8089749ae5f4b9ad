#include "judge/explain/own_code.h"

namespace wavefront {
namespace {

size_t number_after(std::string_view text, std::string_view mark) {
  const size_t at = text.rfind(mark);
  return at == text.npos ? 0 : leading_digits(text.substr(at + mark.size()));
}

// "a.rs:7", Python's `a.py", line 7`, and Pascal's "line 7 of a.pas".
size_t line_of(const std::string& name, std::string_view frame) {
  const size_t at = frame.rfind(name);
  if (at == frame.npos || (at > 0 && is_word_byte(frame[at - 1]))) return 0;
  if (frame.ends_with(name)) return number_after(frame, " line ");
  return std::max(number_after(frame, name + ':'), number_after(frame, name + "\", line "));
}

bool is_in_library(std::string_view frame) {
  return std::ranges::any_of(
      std::array{"/usr/", "/lib/", "/rustc/", "/src/runtime/", "node:", "at java.", "at jdk.",
                 "at sun.", "at kotlin.", "at Sample."},
      [&](const char* sign) { return contains(frame, sign); });
}

}  // namespace

OwnCode::OwnCode(const Submission& submission)
    : files_(files_of(submission)), is_built_from_copy_(!submission.source.package.empty()) {
  const fs::path& path = submission.source.path;
  if (path.empty()) return;
  std::erase_if(files_, [&](const fs::path& file) {
    return file.parent_path() != path.parent_path() && !is_within(file.native(), path.native());
  });
}

std::optional<Place> OwnCode::place_at(const fs::path& file, size_t line) const {
  for (const fs::path& own : files_) {
    if (line == 0 || own.filename() != file.filename()) continue;
    if (is_built_from_copy_ ? !is_in_library(file.native()) || file == own
                            : real_path(file) == real_path(own))
      return Place{own, line};
  }
  return std::nullopt;
}

std::optional<Place> OwnCode::place_in(std::string_view frame) const {
  for (const fs::path& own : files_) {
    if (is_in_library(frame) && !contains(frame, own.native())) continue;
    // A Java source may have been compiled under its class's name.
    const size_t line = files_.size() == 1 && own.extension() == ".java"
                            ? number_after(frame, ".java:")
                            : line_of(own.filename(), frame);
    if (line > 0) return Place{own, line};
  }
  return std::nullopt;
}

Stack OwnCode::stack_in(const Words& frames) const {
  Stack stack;
  for (const std::string& frame : frames) {
    if (auto place = place_in(frame)) stack.push_back(std::move(*place));
  }
  return stack;
}

std::optional<Place> OwnCode::first_place_of(
    const std::function<bool(const Token&)>& is_wanted) const {
  for (const fs::path& file : files_) {
    const std::string text = read_file(file);
    for (const Token& token : tokens_of(text)) {
      if (token.kind == Token::Kind::comment || !is_wanted(token)) continue;
      return Place{file, size_t{1} + std::count(text.data(), token.text.data(), '\n')};
    }
  }
  return std::nullopt;
}

Words lines_of_source(const fs::path& file) {
  std::string source = fs::exists(file) ? read_file(file) : "";
  if (source.starts_with(byte_order_mark)) source.erase(0, byte_order_mark.size());
  source = replace_all(replace_all(source, "\r\n", "\n"), "\r", "\n");
  const std::vector<std::string_view> lines = split_lines(source);
  return {lines.begin(), lines.end()};
}

Explanation warnings_about(const Submission& submission, const std::vector<Diagnostic>& warnings) {
  constexpr size_t most = 5;
  Explanation reasons;
  if (warnings.empty()) return reasons;
  const OwnCode own(submission);
  for (const Diagnostic& warning : warnings) {
    const std::optional<Place> place = own.place_at(warning.file, warning.line);
    const auto is_there = [&](const Reason& reason) { return reason.stack[0].is_at(*place); };
    if (place && reasons.size() < most && std::ranges::none_of(reasons, is_there))
      reasons.push_back({warning, {*place}});
  }
  return reasons;
}

Explanation sure_warnings_about(const Submission& submission, std::vector<Diagnostic> warnings) {
  std::erase_if(warnings, std::mem_fn(&Diagnostic::is_doubtful));
  return warnings_about(submission, warnings);
}

}  // namespace wavefront
