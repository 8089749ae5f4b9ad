// Tests jugs and jugs_b, which share their code.
#include <gtest/gtest.h>

#include <numeric>
#include <string>

#include "../testing/solution.h"

namespace test {
namespace {

class Jugs : public testing::TestWithParam<const char*> {
 protected:
  const std::string name = GetParam();
  const bool ends_in_b = name == "jugs_b";
};

TEST_P(Jugs, AgreesWithTheReference) { expect_agreement(name, 40, {3, 10, 100, 400}, "jugs"); }

// With A > B and with common divisors too.
TEST_P(Jugs, AgreesWithTheReferenceOnEverySolvableCaseUpTo60) {
  std::string input;
  for (int a = 1; a <= 60; ++a) {
    for (int b = 1; b <= 60; ++b) {
      const int largest = ends_in_b ? b : std::max(a, b);
      for (int target = 0; target <= largest; target += std::gcd(a, b)) {
        input += line({a, b, target});
      }
    }
  }
  EXPECT_EQ(solve(name, input), reference_answer(name, input));
}

TEST_P(Jugs, SolvesJugsOfAMillion) {
  const std::string input = "999999 1000000 500000\n1 1000000 499999\n618033 1000000 7\n";
  EXPECT_EQ(solve(name, input), reference_answer(name, input));
}

TEST_P(Jugs, AnswersNothingToNoCases) { EXPECT_EQ(solve(name, "\n"), answer("")); }

TEST_P(Jugs, RefusesATargetThatCannotBeMeasured) {
  const std::string place = ends_in_b ? " in jug B" : "";
  EXPECT_EQ(solve(name, "3 5 5\n4 6 3\n3 5 5\n"),
            refusal("case 2: no solution: jugs of 4 and 6 cannot measure 3" + place,
                    "fill B\nsuccess\n"));
  EXPECT_EQ(solve(name, "3 5 6\n"),
            refusal("case 1: no solution: jugs of 3 and 5 cannot measure 6" + place));
  EXPECT_EQ(solve(name, "7 2 5\n"),
            ends_in_b ? refusal("case 1: no solution: jugs of 7 and 2 cannot measure 5 in jug B")
                      : answer("fill A\npour A B\nsuccess\n"));
}

TEST_P(Jugs, NamesTheLimitThatIsPassed) {
  EXPECT_EQ(solve(name, "0 5 5"),
            refusal("line 1: the size of jug A must be from 1 to 1000000, not 0"));
  EXPECT_EQ(
      solve(name, "1 1 0\n3 1000001 5"),
      refusal("line 2: the size of jug B must be from 1 to 1000000, not 1000001", "success\n"));
}

INSTANTIATE_TEST_SUITE_P(Suite, Jugs, testing::Values("jugs", "jugs_b"),
                         [](const auto& test) { return test.param; });

}  // namespace
}  // namespace test
