#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "../kit/random.h"
#include "../testing/solution.h"

namespace test {
namespace {

using Map = std::vector<std::string>;

Outcome weighted_maze(const std::string& input) { return solve("weighted_maze", input); }

std::string case_text(const Map& map, int delay) {
  std::string text = line({std::ssize(map), std::ssize(map[0]), delay});
  for (const std::string& row : map) text += row + '\n';
  return text;
}

// Openings lie anywhere on the border. A column of bridges from the ship makes sure of one.
Map random_map(kit::Random& random, int largest_side) {
  Map map(random.between(1, largest_side), std::string(random.between(1, largest_side), '.'));
  const int land_percent = random.between(0, 60);
  const int bridge_percent = random.between(0, 100);
  for (std::string& row : map) {
    for (char& cell : row) {
      cell = random.percent(land_percent) ? '#' : random.percent(bridge_percent) ? '@' : '.';
    }
  }
  const kit::Cell ship = random.cell(std::ssize(map), std::ssize(map[0]));
  for (int row = 0; row < ship.row; ++row) map[row][ship.column] = '@';
  map[ship.row][ship.column] = 'S';
  return map;
}

// Each input holds from one case to a hundred.
TEST(WeightedMaze, AgreesWithTheReference) {
  expect_agreement("weighted_maze", 500, {3, 5, 9, 16, 33, 64, 100});
}

TEST(WeightedMaze, AgreesWithTheReferenceOnLargeMaps) {
  expect_agreement("weighted_maze", 8, {255, 500});
}

TEST(WeightedMaze, AgreesWithTheReferenceOnSeveralOpeningsAndLongDelays) {
  kit::Random random(1);
  const int cases = 5000;
  std::string input = line({cases});
  for (int i = 0; i < cases; ++i) {
    input += case_text(random_map(random, i % 50 == 0 ? 150 : 12),
                       random.pick(std::array{0, 1, 2, 3, 7, 999, 1000}));
  }
  EXPECT_EQ(weighted_maze(input), reference_answer("weighted_maze", input));
}

TEST(WeightedMaze, WaitsForAFarOpening) {
  const std::string wall = repeat("#", 2000);
  EXPECT_EQ(weighted_maze("1\n" + case_text({wall, "@@S" + repeat(".", 1997), wall}, 1000)),
            answer("1998\n"));
}

TEST(WeightedMaze, CrossesASideOf2000FullOfBridges) {
  Map map(2000, "#" + repeat("@", 1998) + "#");
  map.front() = map.back() = repeat("#", 2000);
  map[1][1] = 'S';
  map[1999][1998] = '.';
  EXPECT_EQ(weighted_maze("1\n" + case_text(map, 1000)), answer(line({2 * 1997 * 1001 + 2})));
}

TEST(WeightedMaze, ReadsRowsWithSpacesInThem) {
  EXPECT_EQ(weighted_maze("1\n3 3 4\n# # #\n# S\t@\n## #\n"), answer("6\n"));
}

TEST(WeightedMaze, RefusesAMapWithNoWayOut) {
  EXPECT_EQ(weighted_maze("2\n1 1 0\nS\n3 3 0\n###\n#S#\n###\n"),
            refusal("case 2: no solution: the ship cannot reach an opening", "1\n"));
  EXPECT_EQ(weighted_maze("1\n3 5 0\n#####\n#S#@.\n#####\n"),
            refusal("case 1: no solution: the ship cannot reach an opening"));
}

TEST(WeightedMaze, RefusesAMalformedMap) {
  const std::string top = "1\n3 3 0\n#.#\n";
  EXPECT_EQ(weighted_maze(top + "#S\n###\n"),
            refusal("line 4: the row ends after 2 of its 3 cells"));
  EXPECT_EQ(weighted_maze(top + "#S##\n###\n"), refusal("line 4: the row has more than 3 cells"));
  EXPECT_EQ(weighted_maze(top + "#S# #\n###\n"),
            refusal("line 4: the row ends after 1 of its 3 cells"));
  EXPECT_EQ(weighted_maze(top + "#s#\n###\n"),
            refusal(R"(line 4: expected one of "S.#@", found "s")"));
  EXPECT_EQ(weighted_maze(top + "#S#\n"),
            refusal("line 5: expected a row of the map, but the input ends"));
  EXPECT_EQ(weighted_maze(top + "#S#\n#S#\n"), refusal("line 5: the map has a second S"));
  EXPECT_EQ(weighted_maze(top + "#.#\n###\n"), refusal("line 5: the map that ends here has no S"));
  EXPECT_EQ(weighted_maze("1\n1 1 0 7\nS\n"),
            refusal("line 2: expected a row of the map, found \"7\""));
}

TEST(WeightedMaze, NamesTheLimitThatIsPassed) {
  EXPECT_EQ(weighted_maze("1\n2001 3 0\n"),
            refusal("line 2: the number of rows must be from 1 to 2000, not 2001"));
  EXPECT_EQ(weighted_maze("1\n3 2001 0\n"),
            refusal("line 2: the number of columns must be from 1 to 2000, not 2001"));
  EXPECT_EQ(weighted_maze("1\n3 3 1001\n"),
            refusal("line 2: the delay of a bridge must be from 0 to 1000, not 1001"));
}

}  // namespace
}  // namespace test
