// Takes the problems that the Competitive Companion browser extension sends.
#pragma once

#include <map>
#include <string>

#include "judge/base/file.h"

namespace wavefront {

class Importer {
 public:
  struct Receipt {
    std::string message;
    bool batch_is_complete;
  };

  // Writes one folder below the current one. Throws an Error for a message that makes no sense.
  Receipt take(const std::string& json);

 private:
  std::map<std::string, int> received_;  // by batch
};

}  // namespace wavefront
