// Takes the problems that the Competitive Companion browser extension sends.
#pragma once

#include <map>
#include <string>

#include "judge/base/file.h"

namespace wavefront {

class Importer {
 public:
  // The language may be empty. Throws if config.yaml is at fault.
  explicit Importer(std::string language);

  struct Receipt {
    std::string message;
    bool batch_is_complete;
  };

  // Writes one problem below the current one. Throws an Error for a message that makes no sense.
  Receipt take(const std::string& json);

 private:
  std::string language_;
  std::map<std::string, int> received_;  // by batch
};

}  // namespace wavefront
