#include "judge/base/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <fnmatch.h>
#include <utf8.h>

#include <algorithm>
#include <charconv>
#include <numeric>
#include <utility>

namespace wavefront {
namespace {

bool is_harmless(uint32_t code) {
  const bool control =
      (code < 0x20 && code != '\n' && code != '\t') || (code >= 0x7F && code < 0xA0);
  const bool reorders = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  const bool invisible = code == 0xFEFF || code == 0xFFFE || code == 0xFFFF;
  return !control && !reorders && !invisible;
}

// Removes the run of digits at the start of `text` and returns it without leading zeros.
std::string_view take_number(std::string_view& text) {
  std::string_view digits(text.begin(), std::ranges::find_if_not(text, is_digit));
  text.remove_prefix(digits.size());
  while (digits.starts_with('0')) digits.remove_prefix(1);
  return digits;
}

size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    size_t diagonal = row[0]++;
    for (size_t i = 0; i < to.size(); ++i) {
      const size_t best = std::min({row[i] + 1, row[i + 1] + 1, diagonal + (letter != to[i])});
      diagonal = std::exchange(row[i + 1], best);
    }
  }
  return row.back();
}

}  // namespace

uint64_t leading_digits(std::string_view text, int base) {
  uint64_t number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number, base);
  return number;
}

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::string lowercase(std::string_view text) {
  std::string lower(text);
  for (char& byte : lower) byte |= is_letter(byte) ? 0x20 : 0;
  return lower;
}

std::string replace_all(std::string text, std::string_view from, std::string_view to) {
  for (size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
    text.replace(at, from.size(), to);
  }
  return text;
}

std::vector<std::string_view> split_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, text.find('\n')));
    text.remove_prefix(std::min(lines.back().size() + 1, text.size()));
  }
  return lines;
}

std::vector<std::string_view> words_of(std::string_view text) {
  std::vector<std::string_view> words;
  for (auto at = text.begin(); (at = std::find_if_not(at, text.end(), is_space)) != text.end();)
    at = words.emplace_back(at, std::find_if(at, text.end(), is_space)).end();
  return words;
}

bool is_utf8(std::string_view text) { return utf8::is_valid(text.begin(), text.end()); }

Words split_at(std::string_view text, std::string_view separators) {
  Words parts;
  for (size_t at = 0; (at = text.find_first_not_of(separators, at)) != std::string_view::npos;) {
    at += parts.emplace_back(text.substr(at, text.find_first_of(separators, at) - at)).size();
  }
  return parts;
}

Words split_words(std::string_view text) {
  Words words;
  bool in_word = false;
  char quote = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    const char byte = text[at];
    if (quote == 0 && is_space(byte)) {
      in_word = false;
      continue;
    }
    if (!std::exchange(in_word, true)) words.emplace_back();
    if (byte == '\\' && quote != '\'' && at + 1 < text.size()) {
      words.back() += text[++at];
    } else if (quote == 0 ? byte == '"' || byte == '\'' : byte == quote) {
      quote = quote == 0 ? byte : 0;
    } else {
      words.back() += byte;
    }
  }
  return words;
}

std::string shell_quote(std::string_view word) {
  const auto is_plain = [](char byte) {
    return is_letter(byte) || is_digit(byte) || contains("_-+./:,@%", {&byte, 1});
  };
  if (!word.empty() && std::ranges::all_of(word, is_plain)) return std::string(word);
  return "'" + replace_all(std::string(word), "'", "'\\''") + "'";
}

bool matches_glob(const std::string& pattern, const std::string& path) {
  const std::string extended =
      replace_all(replace_all(replace_all(pattern, "{", "@("), "}", ")"), ",", "|");
  return fnmatch(extended.c_str(), path.c_str(), FNM_PATHNAME | FNM_LEADING_DIR | FNM_EXTMATCH) ==
         0;
}

bool natural_less(std::string_view left, std::string_view right) {
  std::string_view a = left;
  std::string_view b = right;
  while (!a.empty() && !b.empty()) {
    if (is_digit(a[0]) && is_digit(b[0])) {
      const std::string_view x = take_number(a);
      const std::string_view y = take_number(b);
      if (x != y) return x.size() != y.size() ? x.size() < y.size() : x < y;
    } else if (a[0] != b[0]) {
      return a.substr(0, 1) < b.substr(0, 1);
    } else {
      a.remove_prefix(1);
      b.remove_prefix(1);
    }
  }
  return a.empty() && b.empty() ? left < right : a.empty();
}

std::string printable(std::string_view text) {
  std::string shown;
  for (auto at = text.begin(); at != text.end();) {
    const auto start = at;
    const bool valid = utf8::find_invalid(at, at + std::min<ptrdiff_t>(4, text.end() - at)) != at;
    if (valid && is_harmless(utf8::unchecked::next(at))) {
      shown.append(start, at);
      continue;
    }
    at = start + 1;
    shown += *start == '\r' ? "\\r" : fmt::format("\\x{:02x}", static_cast<uint8_t>(*start));
  }
  return shown;
}

std::string printable_line(std::string_view text) {
  return replace_all(replace_all(printable(text), "\n", "\\n"), "\t", "\\t");
}

std::string excerpt(std::string_view text, size_t lines, size_t width) {
  std::string shown;
  for (const std::string_view line : split_lines(text)) {
    if (lines-- == 0) return shown + "...\n";
    shown += printable(line.substr(0, width)) + (line.size() > width ? "...\n" : "\n");
  }
  return shown;
}

std::string abridged(std::string_view text, size_t first, size_t last) {
  constexpr size_t width = 300;
  const std::vector<std::string_view> lines = split_lines(text);
  std::string shown;
  for (size_t i = 0; i < lines.size(); ++i) {
    if (i == first && lines.size() > first + last + 1) {
      shown += "...\n";

      i = lines.size() - last;
    }
    shown.append(lines[i].substr(0, width)) += lines[i].size() > width ? "...\n" : "\n";
  }
  return shown;
}

std::string count_of(size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string gist_of(std::string_view text) {
  const std::vector<std::string_view> lines = split_lines(trim(text));
  return std::string(trim(excerpt(lines.size() <= 4 ? trim(text) : lines.back(), 4)));
}

std::optional<std::string> close_match(std::string_view word, const Words& choices) {
  if (choices.empty()) return std::nullopt;
  const std::string lower = lowercase(word);
  const auto distance = [&](const std::string& choice) { return edit_distance(lower, choice); };
  const std::string& nearest = *std::ranges::min_element(choices, {}, distance);
  if (distance(nearest) > std::max<size_t>(2, word.size() / 3)) return std::nullopt;
  return nearest;
}

std::string suggest(std::string_view word, const Words& choices) {
  if (const auto match = close_match(word, choices))
    return fmt::format("; did you mean '{}'?", *match);
  return choices.empty() || choices.size() > 24
             ? ""
             : fmt::format("; choose from {}", fmt::join(choices, ", "));
}

}  // namespace wavefront
