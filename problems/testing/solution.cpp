#include "solution.h"

#include <gtest/gtest.h>

namespace test {

std::string program(const std::string& name, const std::string& kind) {
  return WAVEFRONT_TEST_BIN "/" + name + "_" + kind;
}

Outcome solve(const std::string& name, const std::string& input, Source source, Sink sink) {
  Outcome outcome = run({WAVEFRONT_BIN "/" + name}, input, source, sink);
  EXPECT_EQ(run({program(name, "portable")}, input, source, sink), outcome);
  return outcome;
}

Outcome reference_answer(const std::string& name, const std::string& input) {
  return answer(run({program(name, "reference")}, input).output);
}

void expect_agreement(const std::string& name, int seeds, std::initializer_list<int> sizes,
                      const std::string& generator) {
  const int count = static_cast<int>(sizes.size());
  for (int seed = 0; seed < std::max(count, seeds / WAVEFRONT_SEED_DIVISOR); ++seed) {
    const std::vector<std::string> command = {
        program(generator.empty() ? name : generator, "generator"), std::to_string(seed),
        std::to_string(sizes.begin()[seed % count])};
    SCOPED_TRACE(testing::PrintToString(command));
    const Outcome input = run(command);
    ASSERT_EQ(input.status, 0);
    EXPECT_EQ(solve(name, input.output), reference_answer(name, input.output));
    if (testing::Test::HasFailure()) return;
  }
}

std::string line(std::initializer_list<long long> numbers) {
  std::string text;
  for (const long long number : numbers) text += std::to_string(number) + ' ';
  text.back() = '\n';
  return text;
}

std::string repeat(const std::string& text, int times) {
  std::string repeated;
  while (times-- > 0) repeated += text;
  return repeated;
}

std::ostream& operator<<(std::ostream& stream, const Outcome& outcome) {
  return stream << "status " << outcome.status << ", " << outcome.output.size()
                << " bytes of output " << testing::PrintToString(outcome.output.substr(0, 200))
                << ", errors " << testing::PrintToString(outcome.errors);
}

}  // namespace test
