// Which tests a run judges: --test, then --shard.
#pragma once

#include "judge/cli/request.h"

namespace wavefront {

struct Shard {
  size_t index = 1;
  size_t count = 1;

  bool has(size_t item) const { return item % count == index - 1; }
};

// "2/4". An empty text is the whole.
Shard parse_shard(const std::string& text);

// The chosen tests of each request. Throws for a name that matches nothing.
std::vector<TestSet> select_tests(const RunOptions& options, const Requests& requests);

}  // namespace wavefront
