// A problem's input validators, and its description, which is one too.
#pragma once

#include "judge/description/input_description.h"
#include "judge/tools/tool.h"

namespace wavefront {

class Validators {
 public:
  // Those in a language that is missing are left out, and listed in skipped().
  Validators(const Problem& problem, const SharedSecrets& secrets, int jobs);

  bool empty() const { return tools_.empty() && !description_; }
  const Words& skipped() const { return skipped_; }
  // Changes whenever they could judge some input otherwise.
  std::string fingerprint() const;

  // Why the input is invalid, if it is.
  std::optional<std::string> objection(const Test& test) const;

 private:
  std::optional<std::string> objection_of(const BuiltTool& tool, const Test& test,
                                          const Words& more) const;
  const Problem& problem_;
  std::vector<BuiltTool> tools_;
  std::optional<InputDescription> description_;
  Words skipped_;
};

}  // namespace wavefront
