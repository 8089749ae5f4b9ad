// The online judges that a bundle can be made for.
#pragma once

#include <cstddef>
#include <string_view>

#include "judge/base/text.h"

namespace wavefront {

struct OnlineJudge {
  std::string_view key;
  std::string_view name;
  std::string_view standard;  // for -std=
  size_t source_limit = 0;    // in bytes; 0 where we know none
};

Words online_judge_keys();
// Throws an Error that lists the keys.
const OnlineJudge& online_judge_named(std::string_view key);

}  // namespace wavefront
