#include "judge/problem/submission.h"

#include "judge/base/error.h"
#include "judge/program/build.h"

namespace wavefront {

std::vector<fs::path> files_of(const Submission& submission) {
  if (submission.command.empty()) {
    try {
      return inputs_of(submission.source);
    } catch (const Unsupported&) {
      return {submission.source.path};
    }
  }
  std::vector<fs::path> files;
  for (const std::string& word : split_words(submission.command)) {
    std::error_code not_a_path;
    if (fs::is_regular_file(word, not_a_path)) files.push_back(full_path(word));
  }
  return files;
}

}  // namespace wavefront
