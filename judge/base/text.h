// Small operations on text.
#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wavefront {

using Words = std::vector<std::string>;

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

constexpr bool is_space(int byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }
constexpr bool is_digit(int byte) { return byte >= '0' && byte <= '9'; }
constexpr bool is_letter(int byte) { return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z'; }
constexpr bool is_word_byte(int byte) { return is_letter(byte) || is_digit(byte) || byte == '_'; }

template <class Range, class Value>
bool is_among(const Value& value, const Range& values) {
  return std::find(std::begin(values), std::end(values), value) != std::end(values);
}

bool contains(std::string_view text, std::string_view part);
std::string_view trim(std::string_view text);
std::string lowercase(std::string_view text);
std::string replace_all(std::string text, std::string_view from, std::string_view to);
std::vector<std::string_view> split_lines(std::string_view text);
// What stands between whitespace.
std::vector<std::string_view> words_of(std::string_view text);

bool is_utf8(std::string_view text);
// The digits that the text starts with; 0 if there are none.
uint64_t leading_digits(std::string_view text, int base = 10);

// The parts that are not empty, between any of the separators.
Words split_at(std::string_view text, std::string_view separators);
template <std::same_as<std::string> Temporary>
void split_lines(Temporary&& text) = delete;  // The lines would outlive it.
// Splits at whitespace. Quotes and backslashes keep a word together, as in a shell.
Words split_words(std::string_view text);
std::string shell_quote(std::string_view word);

// Whether the path, or a folder above it, matches a pattern with * and {a,b}.
bool matches_glob(const std::string& pattern, const std::string& path);

// Orders runs of digits by value: 2 before 10.
bool natural_less(std::string_view left, std::string_view right);

// Text that is harmless in a terminal, JSON and XML: control codes and bytes that are not UTF-8
// are spelt out as \xNN. Line breaks and tabs stay.
std::string printable(std::string_view text);
// The same, on one line.
std::string printable_line(std::string_view text);
// The first lines of a text, each cut to a width, with "..." for what is left out.
std::string excerpt(std::string_view text, size_t lines, size_t width = 200);

// The first and the last lines of a long text, each cut to a width. It is not made printable.
std::string abridged(std::string_view text, size_t first, size_t last);

// The first lines of a message, or the last line of a long log, which gives its conclusion last.
std::string gist_of(std::string_view text);

// "1 test", "2 tests".
std::string count_of(size_t count, std::string_view noun);
// The choice that the word could be a slip for.
std::optional<std::string> close_match(std::string_view word, const Words& choices);
// "; did you mean X?" if a choice is close to the word, else the list of choices.
std::string suggest(std::string_view word, const Words& choices);

}  // namespace wavefront
