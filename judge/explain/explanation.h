// Why a solution failed: facts, which report/ puts into words.
#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "judge/base/file.h"
#include "judge/explain/probe/record.h"
#include "judge/program/diagnostics.h"

namespace wavefront {

// In the user's own source, never in a library's.
struct Place {
  fs::path file;
  size_t line;
  std::string function{};  // empty if unknown

  bool is_at(const Place& other) const { return line == other.line && file == other.file; }
};

// The user's own calls, the innermost first.
using Stack = std::vector<Place>;

struct UncaughtException {
  std::string text;
};

struct HotLine {
  int percent;
};

struct MemoryUse {
  enum class Area { heap, recursion, locals, globals };
  Area area;
  uint64_t bytes = 0;  // 0 if unknown
  std::string name{};  // of the function, or of the largest global
  uint64_t bytes_of_name = 0;
};

struct DiffersUnoptimised {
  bool passes;
};

// The same build, run again.
struct Unsteady {
  bool passes;
};

struct OnlyDifference {
  enum class Kind {
    spacing,
    letter_case,
    rounding,
    exponent,
    needless_point,
    brackets,
    extra_words,
    // A stray index or an overflow may be behind these.
    line_order,
    word_order,
    encoding,
    marked_as_unicode,
    nul_bytes
  };
  Kind kind;
  int tolerance_exponent = 0;  // the smallest tolerance that passes is ten to this power
  std::string example{};
};

struct WindowsFormat {};  // %I64d

struct CutTo32Bits {
  std::string expected;
};

struct NeverFlushed {};

struct FailingCase {
  size_t number;
  size_t count;
  std::string input;  // these three are printable
  std::string expected;
  std::string output;
  bool passes_alone;
};

struct OlderStandard {
  std::string name;  // for -std=
};

// These three name no cause.
struct HashOverflow {};
struct ChecksFoundNothing {
  bool have_finished;
};

struct CouldNotExplain {
  std::string why;
};

struct Reason {
  std::variant<probe::Fault, UncaughtException, HotLine, MemoryUse, DiffersUnoptimised, Unsteady,
               OnlyDifference, WindowsFormat, CutTo32Bits, NeverFlushed, Diagnostic, FailingCase,
               OlderStandard, HashOverflow, ChecksFoundNothing, CouldNotExplain>
      fact;
  Stack stack{};

  template <class Fact>
  const Fact* as() const {
    return std::get_if<Fact>(&fact);
  }

  bool is_cause() const {
    return !as<HashOverflow>() && !as<ChecksFoundNothing>() && !as<CouldNotExplain>();
  }
};

// The likeliest cause first.
using Explanation = std::vector<Reason>;

inline void append(Explanation& explanation, const Explanation& more) {
  explanation.insert(explanation.end(), more.begin(), more.end());
}

}  // namespace wavefront
