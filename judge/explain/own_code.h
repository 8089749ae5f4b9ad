// Tells a submission's own lines from those of libraries.
#pragma once

#include "judge/explain/explanation.h"
#include "judge/problem/submission.h"
#include "judge/program/c_tokens.h"

namespace wavefront {

class OwnCode {
 public:
  // A header counts only if it lies beside the source.
  explicit OwnCode(const Submission& submission);

  // From a compiler's or a debugger's name for the file.
  std::optional<Place> place_at(const fs::path& file, size_t line) const;

  // From the lines of a traceback, in any language.
  Stack stack_in(const Words& frames) const;

  // The first line with such a token.
  std::optional<Place> first_place_of(const std::function<bool(const Token&)>& is_wanted) const;

 private:
  std::optional<Place> place_in(std::string_view frame) const;

  std::vector<fs::path> files_;
  bool is_built_from_copy_;
};

// Without line breaks or a byte-order mark. Empty if the file has gone.
Words lines_of_source(const fs::path& file);

// Those that concern its own files.
Explanation warnings_about(const Submission& submission, const std::vector<Diagnostic>& warnings);

// The same without the doubtful ones, for a submission that has not failed.
Explanation sure_warnings_about(const Submission& submission, std::vector<Diagnostic> warnings);

}  // namespace wavefront
