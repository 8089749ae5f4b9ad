// An ICPC input validator: `validator < INPUT` exits 42 if the input is valid and 43 if not.
#pragma once

#include "reader.h"

namespace kit {

template <typename ReadInput>
int validator_main(ReadInput read_input) {
  try {
    Reader input(stdin, Rules::kStrict);
    read_input(input);
    return 42;
  } catch (const std::runtime_error& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 43;
  }
}

}  // namespace kit
