// Files and folders that no confined program may read, wherever they lie: tests and answers.
#pragma once

#include "judge/base/file.h"
#include "judge/base/text.h"

namespace wavefront {

class Secrets {
 public:
  // A link hides what it leads to.
  explicit Secrets(const std::vector<std::string_view>& paths);

  // These take a real path, without links or dots.
  // A secret that holds all of the folder `within` does not count.
  bool hide(std::string_view path, std::string_view within = "") const;
  bool lie_under(const std::string& folder) const;

 private:
  Words sorted_;
};

using SharedSecrets = std::shared_ptr<const Secrets>;

}  // namespace wavefront
