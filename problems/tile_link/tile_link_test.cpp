#include <gtest/gtest.h>

#include <string>

#include "../testing/solution.h"

namespace test {
namespace {

Outcome tile_link(const std::string& input) { return solve("tile_link", input); }

// Each input holds from one query to some hundreds.
TEST(TileLink, AgreesWithTheReference) {
  expect_agreement("tile_link", 600, {1, 2, 4, 7, 12, 30, 70});
}

TEST(TileLink, AgreesWithTheReferenceOnLargeBoards) {
  expect_agreement("tile_link", 24, {140, 300});
}

// The only line runs from a corner to the gap in the wall below it, and back to the next corner.
TEST(TileLink, FindsAGapInAnyColumnOfAWideBoard) {
  const int columns = 200;
  const std::string rest = repeat(" 0", columns - 1) + "\n";
  std::string input;
  for (int gap = 2; gap <= columns; ++gap) {
    const std::string wall = repeat("2 ", gap - 1) + "0" + repeat(" 2", columns - gap) + "\n";
    const std::string reversed = repeat("2 ", columns - gap) + "0" + repeat(" 2", gap - 1) + "\n";
    input += line({3, columns})
                 .append("1" + rest)
                 .append(wall)
                 .append("1" + rest)
                 .append("1\n1 1 3 1\n");
    const std::string edge = repeat("0 ", columns - 1) + "1\n";
    input += line({3, columns})
                 .append(edge)
                 .append(reversed)
                 .append(edge)
                 .append(line({1, 1, columns, 3, columns}));
  }
  EXPECT_EQ(tile_link(input), answer(repeat("YES\n", 2 * (columns - 1))));
}

// 1 and 257 share their low byte, and each group of 64 cells is stored in its own way.
TEST(TileLink, TellsSmallKindsFromLargeOnes) {
  const std::string board = "1 200\n1 " + repeat("0 ", 63) + "1 257 " + repeat("0 ", 62) +
                            "1 255 " + repeat("0 ", 68) + "255 256\n";
  EXPECT_EQ(tile_link(board + "4\n1 1 1 65\n1 65 1 66\n1 66 1 129\n1 130 1 199\n"),
            answer("YES\nNO\nNO\nYES\n"));
}

// Neighbours are equal in pairs, and differ from the next pair in one bit.
TEST(TileLink, KeepsKindsOfEveryWidth) {
  for (int width = 9; width <= 31; ++width) {
    std::string board = "1 130\n";
    std::string queries = "129\n";
    for (int pair = 0; pair < 65; ++pair) {
      const int kind = 1 << (width - 1) | pair % 2 << pair % (width - 1);
      board += line({kind, kind});
    }
    for (int column = 1; column < 130; ++column) queries += line({1, column, 1, column + 1});
    EXPECT_EQ(tile_link(board + queries), answer(repeat("YES\nNO\n", 64) + "YES\n")) << width;
  }
}

TEST(TileLink, SolvesASideOf4000) {
  const std::string zeros = repeat(" 0", 3998);
  const std::string board =
      "7" + zeros + " 8\n" + repeat("0" + zeros + " 0\n", 3998) + "9" + zeros + " 7\n";
  EXPECT_EQ(tile_link("4000 4000\n" + board + "2\n1 1 4000 4000\n1 4000 4000 1\n"),
            answer("YES\nNO\n"));
}

TEST(TileLink, AnswersNothingToNoQueries) {
  EXPECT_EQ(tile_link(""), answer(""));
  EXPECT_EQ(tile_link("1 1\n5\n0\n0 0\n"), answer(""));
}

TEST(TileLink, NamesTheLimitThatIsPassed) {
  EXPECT_EQ(tile_link("4001 1\n"),
            refusal("line 1: the number of rows must be from 0 to 4000, not 4001"));
  EXPECT_EQ(tile_link("1 0\n"),
            refusal("line 1: the number of columns must be from 1 to 4000, not 0"));
  EXPECT_EQ(tile_link("0 1\n"),
            refusal("line 1: the board has no rows; only \"0 0\" ends the input"));
  EXPECT_EQ(tile_link("1 2\n1 2147483648\n"),
            refusal("line 2: a tile must be from 0 to 2147483647, not 2147483648"));
  EXPECT_EQ(tile_link("1 2\n1 1\n2\n1 1 1 2\n1 1 1 3\n"),
            refusal("line 5: a cell's column must be from 1 to 2, not 3", "YES\n"));
}

}  // namespace
}  // namespace test
