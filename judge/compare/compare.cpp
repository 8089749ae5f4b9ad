// Both streams are skipped for as long as they agree, sixteen bytes or a whole block at a time.
// Only where they part does the slow question arise: is this spacing, a close number, or an error?
#include "judge/compare/compare.h"

#include <algorithm>

#include "judge/base/text.h"
#include "judge/compare/lanes.h"
#include "judge/compare/numbers.h"

namespace wavefront {
namespace {

using Spacing = Comparison::Spacing;

bool ends_word(int byte) { return byte == Cursor::end_of_stream || is_space(byte); }
bool is_blank(int byte) { return byte != '\n' && is_space(byte); }

class Comparer {
 public:
  Comparer(ByteSource output, ByteSource answer, const Comparison& rules)
      : output_(std::move(output)),
        answer_(std::move(answer)),
        rules_(rules),
        case_bit_(rules.ignore_case ? Lanes{} + 0x20 : Lanes{}),
        spaces_alike_(rules.spacing == Spacing::any ? ~Lanes{} : Lanes{}) {}

  std::optional<Difference> first_difference() {
    for (;;) {
      skip_agreement();
      const int given = output_.peek();
      const int expected = answer_.peek();
      if (given == Cursor::end_of_stream && expected == given) return std::nullopt;
      const bool between_words = output_.behind().empty() || is_space(output_.behind().back());
      const bool in_spacing = between_words ? ends_word(given) || ends_word(expected)
                                            : ends_word(given) && ends_word(expected);
      if (in_spacing ? skip_spacing() : skip_close_numbers()) continue;
      const Parting at_space =
          rules_.spacing == Spacing::any ? Parting::between_words : Parting::in_spacing;
      return describe_difference(output_, answer_, in_spacing ? at_space : Parting::in_word);
    }
  }

 private:
  // Gives bytes that the rules treat alike the same value.
  Lanes canonical(const char* bytes) const {
    const Lanes lanes = load_lanes(bytes);
    const Lanes other_spaces = lanes_between(lanes, '\t', '\r') & spaces_alike_;
    const Lanes lowered = lanes | (lanes_between(lanes, 'A', 'Z') & case_bit_);
    return (lowered & ~other_spaces) | (other_spaces & ' ');
  }

  size_t agreeing_lanes(const char* given, const char* expected) const {
    return first_set_lane(canonical(given) ^ canonical(expected));
  }

  size_t agreeing_bytes(const char* given, const char* expected, size_t size) const {
    size_t at = 0;
    for (; at + sizeof(Lanes) <= size; at += sizeof(Lanes)) {
      const size_t agreeing = agreeing_lanes(given + at, expected + at);
      if (agreeing < sizeof(Lanes)) return at + agreeing;
    }
    char tails[2][sizeof(Lanes)]{};
    std::copy(given + at, given + size, tails[0]);
    std::copy(expected + at, expected + size, tails[1]);
    return std::min(size, at + agreeing_lanes(tails[0], tails[1]));
  }

  void skip_agreement() {
    for (;;) {
      const std::string_view expected = answer_.ahead();
      const std::string_view given = output_.ahead();
      const size_t size = std::min(given.size(), expected.size());
      identical_so_far_ = identical_so_far_ && given.substr(0, size) == expected.substr(0, size);
      const size_t agreeing =
          identical_so_far_ ? size : agreeing_bytes(given.data(), expected.data(), size);
      output_.advance(agreeing);
      answer_.advance(agreeing);
      if (size == 0 || agreeing < size) return;
    }
  }

  // Whether the difference in spacing is one that the rules forgive.
  bool skip_spacing() {
    if (rules_.spacing == Spacing::exact || rules_.spacing == Spacing::exact_lines) return false;
    if (rules_.spacing != Spacing::any) {
      output_.skip_while(is_blank);
      answer_.skip_while(is_blank);
      if (output_.peek() == '\n' && answer_.peek() == '\n') return true;
      if (!output_.ahead().empty() && !answer_.ahead().empty())
        return rules_.spacing == Spacing::within_lines && output_.peek() != '\n' &&
               answer_.peek() != '\n';
    }
    output_.skip_while(is_space);
    answer_.skip_while(is_space);
    return output_.ahead().empty() == answer_.ahead().empty();
  }

  bool skip_close_numbers() {
    if (!rules_.has_tolerance()) return false;
    const WordAround given = word_around(output_);
    const WordAround expected = word_around(answer_);
    if (std::max(given.text.size(), expected.text.size()) >= Cursor::reach ||
        !numbers_match(given.text, expected.text, rules_)) {
      return false;
    }
    output_.advance(given.text.size() - given.cursor);
    answer_.advance(expected.text.size() - expected.cursor);
    return true;
  }

  Cursor output_;
  Cursor answer_;
  const Comparison& rules_;
  Lanes case_bit_;
  Lanes spaces_alike_;
  bool identical_so_far_ = true;
};

}  // namespace

bool texts_match(std::string_view output, std::string_view answer, const Comparison& rules) {
  const auto source = [](std::string_view text) {
    return [text](std::span<char> buffer) mutable {
      const size_t count = text.copy(buffer.data(), buffer.size());
      text.remove_prefix(count);
      return count;
    };
  };
  return !compare(source(output), source(answer), rules);
}

std::optional<Difference> compare(ByteSource output, ByteSource answer, const Comparison& rules) {
  return Comparer(std::move(output), std::move(answer), rules).first_difference();
}

}  // namespace wavefront
