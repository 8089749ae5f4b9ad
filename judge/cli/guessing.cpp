#include "judge/cli/guessing.h"

#include <charconv>
#include <random>

#include "judge/problem/test_file.h"

namespace wavefront {

Guess guess_for(const Request& request, const std::string& also) {
  std::multimap<uint64_t, std::string> by_size;
  for (const DeclaredTest& test : request.tests().tests) {
    if (test.files() != nullptr)
      by_size.emplace(fs::file_size(test.files()->input), test.files()->input);
  }
  // The smallest, for as long as that is quick.
  Words inputs;
  uint64_t bytes = 0;
  for (const auto& [size, path] : by_size) {
    bytes += size;
    if (bytes > (inputs.empty() ? 16 : 2) * mib || inputs.size() == 200) break;
    inputs.push_back(TestFile(path).file().read());
  }
  if (!also.empty()) inputs.push_back(TestFile(also).file().read());
  return guess_description(std::move(inputs));
}

InputDescription good_guess_for(const Request& request, const std::string& also) {
  const Guess guess = guess_for(request, also);
  if (!guess.is_good) {
    fail("{}, so describe the input in {}, or give --generator. Here is a start:\n\n{}",
         request.tests().tests.empty() ? "there is no sample to guess from"
                                       : "the samples allow no good guess",
         place_for_description(request), indented(guess.text, "  "));
  }
  return {"the guess", guess.text};
}

std::string place_for_description(const Request& request) {
  const bool has_source =
      !request.submissions.empty() && !request.submissions[0].source.path.empty();
  return display_path(has_source && request.is_users
                          ? fs::path(request.submissions[0].source.path).replace_extension(".spec")
                          : request.problem.folder / "input.spec");
}

uint64_t seed_from(const std::string& option) {
  // Small enough for a generator that reads it into an int.
  if (option.empty()) return 1 + std::random_device()() % 1'000'000'000;
  uint64_t seed = 0;
  std::from_chars(option.data(), option.data() + option.size(), seed);
  if (std::to_string(seed) != option)
    fail("--seed: '{}' is not a whole number from 0 to 2^64 - 1", option);
  return seed;
}

}  // namespace wavefront
