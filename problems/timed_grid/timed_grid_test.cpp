#include <gtest/gtest.h>

#include <string>

#include "../kit/random.h"
#include "../testing/solution.h"

namespace test {
namespace {

Outcome timed_grid(const std::string& input) { return solve("timed_grid", input); }

TEST(TimedGrid, AgreesWithTheReference) {
  expect_agreement("timed_grid", 2000, {1, 2, 3, 4, 6, 9, 14, 25});
}

TEST(TimedGrid, AgreesWithTheReferenceOnLargeBoards) {
  expect_agreement("timed_grid", 40, {70, 100});
}

// The widths lie around the ends of words, and most cells are listed more than once.
TEST(TimedGrid, AgreesWithTheReferenceOnOverlappingWindows) {
  kit::Random random(1);
  for (const int columns : {5, 62, 63, 64, 65, 126, 127, 128, 129, 200}) {
    const int windows = 12 * columns;
    std::string input = line({3, columns, windows});
    for (int i = 0; i < windows; ++i) {
      const int first = random.between(0, 3 * columns);
      input += line({random.between(1, 3), random.between(3, columns), first,
                     first + random.between(0, columns / 2)});
    }
    EXPECT_EQ(timed_grid(input), reference_answer("timed_grid", input)) << columns;
  }
}

TEST(TimedGrid, KeepsACellDeadlyUntilItsLastWindowEnds) {
  EXPECT_EQ(timed_grid("1 4 2\n1 3 0 9\n1 3 1 3\n"), answer("11\n"));
}

TEST(TimedGrid, SolvesSidesOf1000AndTimesOf10000) {
  EXPECT_EQ(timed_grid("1000 1000 0\n"), answer("1998\n"));
  EXPECT_EQ(timed_grid("1000 1000 2\n999 1000 0 10000\n1000 999 0 10000\n"), answer("10002\n"));
}

TEST(TimedGrid, RefusesABoardWithNoWay) {
  EXPECT_EQ(timed_grid("2 2 2\n1 2 1 1\n2 1 0 5\n"),
            refusal("case 1: no solution: every move at time 1 is deadly"));
  EXPECT_EQ(timed_grid("1 1 1\n1 1 0 0\n"),
            refusal("case 1: no solution: the start is deadly at time 0"));
}

TEST(TimedGrid, NamesTheLimitThatIsPassed) {
  EXPECT_EQ(timed_grid("1001 5 0"),
            refusal("line 1: the number of rows must be from 1 to 1000, not 1001"));
  EXPECT_EQ(timed_grid("5 0 0"),
            refusal("line 1: the number of columns must be from 1 to 1000, not 0"));
  EXPECT_EQ(timed_grid("3 4 1\n4 3 0 0\n"),
            refusal("line 2: a cell's row must be from 1 to 3, not 4"));
  EXPECT_EQ(timed_grid("3 3 1\n2 2 7 6\n"),
            refusal("line 2: the end of a window must be from 7 to 10000, not 6"));
  EXPECT_EQ(timed_grid("3 3 1\n2 2 0 10001\n"),
            refusal("line 2: the end of a window must be from 0 to 10000, not 10001"));
}

}  // namespace
}  // namespace test
