#include "judge/explain/only_difference.h"

#include <cmath>
#include <cstdlib>
#include <unordered_set>

#include "judge/compare/compare.h"
#include "judge/compare/numbers.h"

namespace wavefront {
namespace {

using Views = std::vector<std::string_view>;

// Each run of letters beyond ASCII, or of the question marks that replace them, becomes one mark.
std::string ascii_outline(std::string_view text) {
  std::string outline;
  for (const char byte : text) {
    const char shown = (byte & 0x80) != 0 ? '?' : byte;
    if (shown != '?' || !outline.ends_with('?')) outline += shown;
  }
  return outline;
}

std::optional<OnlyDifference::Kind> difference_of_bytes(std::string_view output,
                                                        std::string_view answer,
                                                        const Comparison& rules) {
  if (output.starts_with(byte_order_mark) &&
      texts_match(output.substr(byte_order_mark.size()), answer, rules))
    return OnlyDifference::Kind::marked_as_unicode;
  if (contains(output, {"\0", 1})) {
    const bool is_utf16 = output.starts_with("\xFF\xFE") || output.starts_with("\xFE\xFF");
    std::string rest(output.substr(is_utf16 ? 2 : 0));
    std::erase(rest, '\0');
    if (texts_match(ascii_outline(rest), ascii_outline(answer), rules))
      return is_utf16 || 2 * rest.size() == output.size() ? OnlyDifference::Kind::encoding
                                                          : OnlyDifference::Kind::nul_bytes;
  }
  const auto is_ascii = [](char byte) { return (byte & 0x80) == 0; };
  const bool has_lost_letters =
      std::ranges::all_of(output, is_ascii) && !std::ranges::all_of(answer, is_ascii);
  if ((is_utf8(output) != is_utf8(answer) || has_lost_letters) &&
      texts_match(ascii_outline(output), ascii_outline(answer), rules))
    return OnlyDifference::Kind::encoding;
  return std::nullopt;
}

bool has_exponent(std::string_view number) { return number.find_first_of("eE") != number.npos; }

size_t decimals_of(std::string_view number) {
  const size_t point = number.find('.');
  return point == number.npos ? 0 : number.size() - point - 1;
}

// Whether one could be the other, printed with fewer digits or computed less exactly. Integers
// that are merely close are not.
bool is_rounding(std::string_view given, std::string_view expected) {
  if (!is_decimal_number(given) || !is_decimal_number(expected)) return false;
  const auto within = [&](double absolute, double relative) {
    return numbers_match(given, expected,
                         {.absolute_tolerance = absolute, .relative_tolerance = relative});
  };
  if (has_exponent(given) || has_exponent(expected)) return within(0, 1e-5);
  const auto [fewer, more] = std::minmax({decimals_of(given), decimals_of(expected)});
  if (more == 0) return false;
  if (fewer == 0) return within(0, 1e-5);
  return within(std::pow(10.0, -static_cast<double>(fewer)) * (fewer < more || fewer > 2 ? 1 : 0),
                1e-5);
}

std::optional<OnlyDifference> difference_of_rounding(std::string_view output,
                                                     std::string_view answer, Comparison rules) {
  const Views given = words_of(output);
  const Views expected = words_of(answer);
  if (given.size() != expected.size()) return std::nullopt;
  std::string example;
  std::string with_point;
  for (size_t i = 0; i < given.size(); ++i) {
    if (given[i] == expected[i] ||
        (rules.has_tolerance() && numbers_match(given[i], expected[i], rules)))
      continue;
    if (!is_rounding(given[i], expected[i])) return std::nullopt;
    if (has_exponent(given[i]) && !has_exponent(expected[i])) example = given[i].substr(0, 40);
    if (expected[i].find_first_of(".eE") == std::string::npos && !has_exponent(given[i]))
      with_point = given[i].substr(0, 40);
  }
  // An answer that is all integers is not meant to be compared with a tolerance.
  if (!with_point.empty() && !contains(answer, "."))
    return OnlyDifference{OnlyDifference::Kind::needless_point, 0, with_point};
  for (int exponent = -12; exponent < 0; ++exponent) {
    rules.absolute_tolerance = rules.relative_tolerance = std::pow(10.0, exponent);
    if (texts_match(output, answer, rules))
      return OnlyDifference{
          example.empty() ? OnlyDifference::Kind::rounding : OnlyDifference::Kind::exponent,
          exponent, example};
  }
  return std::nullopt;
}

bool have_same_items(Views given, Views expected) {
  std::ranges::sort(given);
  std::ranges::sort(expected);
  return given == expected;
}

std::optional<OnlyDifference::Kind> difference_of_order(std::string_view output,
                                                        std::string_view answer) {
  const auto trimmed_lines = [](std::string_view text) {
    Views lines = split_lines(trim(text));
    std::ranges::transform(lines, lines.begin(), trim);
    return lines;
  };
  const Views words = words_of(answer);
  const Views lines = trimmed_lines(answer);
  // A column of YES and NO has the right counts by chance.
  const bool is_of_two_words = std::unordered_set(words.begin(), words.end()).size() <= 2;
  if (is_of_two_words && (words.size() > 2 || (lines.size() == 2 && !is_digit(words[0].back()))))
    return std::nullopt;
  if (have_same_items(trimmed_lines(output), lines)) return OnlyDifference::Kind::line_order;
  return have_same_items(words_of(output), words) ? std::optional(OnlyDifference::Kind::word_order)
                                                  : std::nullopt;
}

// A prompt, a label or a debug print: the first word that is neither a number nor in the answer.
std::string extra_word(std::string_view output, std::string_view answer) {
  const Views expected = words_of(answer);
  const std::unordered_set known(expected.begin(), expected.end());
  size_t matched = 0;
  std::string first;
  for (const std::string_view line : split_lines(output)) {
    bool has_label = false;  // so its numbers are no part of the answer either
    for (const std::string_view word : words_of(line)) {
      if (matched < expected.size() && word == expected[matched]) {
        ++matched;
      } else if (!is_decimal_number(word) && !known.contains(word)) {
        has_label = true;
        if (first.empty()) first = word.substr(0, 40);
      } else if (!has_label) {
        return "";
      }
    }
  }
  return matched == expected.size() && matched > 0 ? first : "";
}

}  // namespace

bool is_cut_to_32_bits(const std::string& given, const std::string& expected) {
  const int64_t part = std::atoll(given.c_str());
  const int64_t whole = std::atoll(expected.c_str());
  return std::to_string(part) == given && std::to_string(whole) == expected && part != whole &&
         part != 0 && (part == static_cast<int32_t>(whole) || part == static_cast<uint32_t>(whole));
}

std::optional<OnlyDifference> only_difference(std::string_view output, std::string_view answer,
                                              const Comparison& rules) {
  Comparison loose = rules;
  loose.spacing = Comparison::Spacing::any;
  if (texts_match(output, answer, loose)) return {{OnlyDifference::Kind::spacing}};
  loose = rules;
  loose.ignore_case = true;
  if (texts_match(output, answer, loose)) return {{OnlyDifference::Kind::letter_case}};
  if (const auto kind = difference_of_bytes(output, answer, rules)) return {{*kind}};
  if (auto rounding = difference_of_rounding(output, answer, rules)) return rounding;
  std::string bare(output);
  std::ranges::replace_if(
      bare,
      [](char byte) {
        return contains("[](),'", {&byte, 1});
      },
      ' ');
  if (texts_match(bare, answer, rules)) return {{OnlyDifference::Kind::brackets}};
  if (const auto kind = difference_of_order(output, answer)) return {{*kind}};
  if (std::string word = extra_word(output, answer); !word.empty())
    return {{OnlyDifference::Kind::extra_words, 0, std::move(word)}};
  return std::nullopt;
}

}  // namespace wavefront
