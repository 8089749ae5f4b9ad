// An ICPC output validator: `checker INPUT ANSWER FEEDBACK_DIR/ < OUTPUT` exits 42 if the output is
// right, 43 if it is wrong, with the reason in judgemessage.txt, and 1 if it could not tell.
#pragma once

#include "file.h"
#include "output.h"
#include "reader.h"

namespace kit {

// find_fault(input, output) judges from the input alone, so ANSWER is never read.
template <typename FindFault>
int checker_main(int argc, char** argv, FindFault find_fault) {
  try {
    if (argc < 4) throw std::runtime_error("usage: checker INPUT ANSWER FEEDBACK_DIR/ < OUTPUT");
    const File input_file = open_file(argv[1], "rb");
    Reader input(input_file.get(), Rules::kLoose);
    Output output(stdin);
    const Fault fault = find_fault(input, output);
    if (!fault) return 42;
    const File message = open_file(std::string(argv[3]) + "/judgemessage.txt", "w");
    std::fprintf(message.get(), "%s\n", fault->c_str());
    return 43;
  } catch (const std::runtime_error& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}

}  // namespace kit
