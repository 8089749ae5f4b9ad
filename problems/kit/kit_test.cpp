// Tests the kit through the programs that are made of it.
#include <gtest/gtest.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include "../testing/solution.h"
#include "random.h"

namespace test {
namespace {

namespace fs = std::filesystem;

constexpr int kAccepted = 42;
constexpr int kRejected = 43;

class Scratch {
 public:
  Scratch() { fs::create_directories(folder_); }
  ~Scratch() { fs::remove_all(folder_); }

  std::string path(const std::string& name) const { return folder_ / name; }
  std::string write(const std::string& name, const std::string& text) const {
    std::ofstream(path(name), std::ios::binary) << text;
    return path(name);
  }

 private:
  fs::path folder_ = fs::temp_directory_path() / ("kit_test_" + std::to_string(getpid()));
};

std::string replaced(const std::string& text, char from, const std::string& to) {
  std::string result;
  for (const char byte : text) result += byte == from ? to : std::string{byte};
  return result;
}

// Writes a text of many lines on one, with '/' for each line break.
std::string lines(const std::string& text) { return replaced(text, '/', "\n") + '\n'; }

std::string sample(const std::string& name, const std::string& extension = ".in") {
  return read_file(WAVEFRONT_TESTDATA "/" + name + "/sample" + extension);
}

// jugs_b has no generator or validator of its own.
std::string shared_program(const std::string& name, const std::string& kind) {
  return program(name == "jugs_b" ? "jugs" : name, kind);
}

std::string generate(const std::string& name, int seed, int size) {
  return run({shared_program(name, "generator"), std::to_string(seed), std::to_string(size)})
      .output;
}

Outcome validate(const std::string& name, const std::string& input) {
  return run({shared_program(name, "validator")}, input);
}

// The checker's message takes the place of its output.
Outcome check(const std::string& name, const std::string& input, const std::string& output) {
  const Scratch scratch;
  const std::string message = scratch.write("judgemessage.txt", "");
  Outcome outcome = run({program(name, "checker"), scratch.write("in", input),
                         scratch.write("ans", ""), scratch.path("")},
                        output);
  outcome.output = read_file(message);
  return outcome;
}

Outcome draw(const std::string& name, const std::string& format, const std::string& input) {
  return run({program(name, "drawing"), format, "60"}, input);
}

std::string draw_output(const std::string& name, const std::string& format,
                        const std::string& input, const std::string& output) {
  const Scratch scratch;
  return run({program(name, "drawing"), format, "200", scratch.write("out", output)}, input).output;
}

testing::AssertionResult contains(const std::string& text, const std::string& part) {
  if (text.find(part) != std::string::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "no \"" << part << "\" in\n" << text;
}

int widest_line(const std::string& utf8) {
  const auto starts_character = [](char byte) { return (byte & 0xc0) != 0x80; };
  int widest = 0;
  std::istringstream stream(utf8);
  for (std::string text; std::getline(stream, text);) {
    widest = std::max<int>(widest, std::count_if(text.begin(), text.end(), starts_character));
  }
  return widest;
}

std::string name_of(const testing::TestParamInfo<const char*>& info) { return info.param; }

TEST(KitRandom, IsSplitMix64) {
  kit::Random random(0);
  EXPECT_EQ(random.next(), 0xe220a8397b1dcdafU);
  EXPECT_EQ(random.next(), 0x6e789e6aa1b965f4U);
}

class KitProgram : public testing::TestWithParam<const char*> {
 protected:
  const std::string name_ = GetParam();
};
INSTANTIATE_TEST_SUITE_P(Each, KitProgram, testing::Values(WAVEFRONT_PROBLEMS), name_of);

TEST_P(KitProgram, GeneratorMakesValidInputs) {
  for (int seed = 0; seed < 200 / WAVEFRONT_SEED_DIVISOR; ++seed) {
    const Outcome outcome = validate(name_, generate(name_, seed, 1 + seed % 30));
    ASSERT_EQ(outcome.status, kAccepted) << "seed " << seed << ": " << outcome.errors;
  }
}

TEST_P(KitProgram, GeneratorChecksItsArguments) {
  const std::string generator = shared_program(name_, "generator");
  EXPECT_EQ(run({generator, "18446744073709551615"}).status, 0);
  EXPECT_EQ(run({generator}).status, 2);
  EXPECT_EQ(run({generator, "-1"}).status, 2);
  EXPECT_EQ(run({generator, "1", "0"}).status, 2);
  EXPECT_EQ(run({generator, "1", "5", "no_such_shape"}).status, 2);
}

TEST_P(KitProgram, ValidatorWantsExactSpacing) {
  const std::string input = sample(name_);
  EXPECT_EQ(validate(name_, input).status, kAccepted);
  for (const std::string& damaged :
       {std::string(), ' ' + input, '0' + input, "\xef\xbb\xbf" + input, input + '\n',
        input + "1\n", input.substr(0, input.size() - 1), replaced(input, '\n', "\r\n"),
        replaced(input, '\n', " \n"), replaced(input, ' ', "  "), replaced(input, ' ', "\t")}) {
    EXPECT_EQ(validate(name_, damaged).status, kRejected) << damaged;
  }
}

TEST_P(KitProgram, DrawingTakesLooseSpacing) {
  const Outcome plain = draw(name_, "text", sample(name_));
  ASSERT_EQ(plain.status, 0);
  const std::string loose = "\xef\xbb\xbf" + replaced(sample(name_), '\n', " \t\r\n\n") + '\x1a';
  EXPECT_EQ(draw(name_, "text", loose), plain);
}

TEST_P(KitProgram, DrawingRefusesBadInputInOneLine) {
  for (const std::string& input : {std::string(), std::string(1000, '\0'), std::string(1000, '9'),
                                   sample(name_).substr(0, 3), sample(name_) + "x\n"}) {
    const Outcome outcome = draw(name_, "svg", input);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.output, "");
    EXPECT_TRUE(outcome.errors.starts_with("line ")) << outcome.errors;
    EXPECT_EQ(outcome.errors.find('\n'), outcome.errors.size() - 1);
  }
}

TEST_P(KitProgram, OnlyColourHasEscapeCodes) {
  EXPECT_FALSE(contains(draw(name_, "text", sample(name_)).output, "\x1b"));
  EXPECT_TRUE(contains(draw(name_, "colour", sample(name_)).output, "\x1b["));
}

TEST_P(KitProgram, DrawingStaysSmall) {
  for (const int size : {1, 4, 12, 30, 200}) {
    const std::string input = generate(name_, size, size);
    const Outcome text = draw(name_, "text", input);
    ASSERT_EQ(text.status, 0) << text.errors;
    EXPECT_LE(widest_line(text.output), 60) << text.output;
    EXPECT_LE(std::ranges::count(text.output, '\n'), 72) << text.output;
    EXPECT_LT(draw(name_, "svg", input).output.size(), 300'000U);
  }
}

TEST_P(KitProgram, SavedPictureIsTheSamples) {
  EXPECT_EQ(draw(name_, "svg", sample(name_)).output,
            read_file(WAVEFRONT_TESTDATA "/../problems/" + name_ + "/picture.svg"));
}

TEST_P(KitProgram, SolutionsTextStaysText) {
  const std::string output = "<b>&\x1b[2J\xff\n";
  EXPECT_TRUE(contains(draw_output(name_, "text", sample(name_), output), "<b>&?[2J?"));
  EXPECT_TRUE(contains(draw_output(name_, "svg", sample(name_), output), "&lt;b&gt;&amp;?[2J?"));
}

TEST(KitValidator, NamesTheLineAndTheBrokenRule) {
  const std::vector<std::vector<std::string>> cases = {
      {"maze", "1 0 0 0 0", "line 1: the start or goal is a wall"},
      {"maze", "0 0 0 0 0/0 2", "line 2: a cell must be from 0 to 1"},
      {"maze", "0 1 0 0 0/1 0 0 0 0" + repeat("/0 0 0 0 0", 3),
       "line 5: no path leads to the goal"},
      {"jugs", "3 5 4/4 6 2", "line 2: A and B are not coprime"},
      {"jugs", "7 2 1", "line 1: A is larger than B"},
      {"jugs", "3 5 6", "line 1: C must be from 0 to 5"},
      {"jugs", "1 1001 1", "line 1: B must be from 1 to 1000"},
      {"delivery", "2 5 1 0", "line 1: m must be from 1 to 4"},
      {"delivery", "2 1 1 0/1 1/2 2 1001", "line 3: c must be from 0 to 1000"},
      {"delivery", "2 1 1 1/1 1/2 2 1/2 2", "line 4: no depot reaches the customer at 2 2"},
      {"timed_grid", "2 2 2/1 2 0 0/1 2 5 5", "line 3: the cell is listed twice"},
      {"timed_grid", "2 2 1/2 2 9 9", "line 2: the start and the goal must be safe"},
      {"timed_grid", "2 2 1/1 2 5 4", "line 2: b must be from 5 to 100"},
      {"timed_grid", "1 3 1/1 2 1 1", "line 2: no way leads to the goal"},
      {"weighted_maze", "1/3 3 0/#.#/#S./###", "line 4: the border has a second opening"},
      {"weighted_maze", "1/3 3 0/#S#/#S#/###", "line 4: the map has a second S"},
      {"weighted_maze", "1/3 3 0/#.#/#.#/###", "line 5: the map has no S"},
      {"weighted_maze", "1/3 3 0/.##/#S#/###", "line 5: no way leads off the map"},
      {"weighted_maze", "1/3 3 0/#.#/#S",
       "line 4: expected one of S.#@, found the end of the line"},
      {"tile_link", "1 1/1/0/0 3", "line 4: the board has no rows; only \"0 0\" ends the input"},
      {"tile_link", "1 1000", "line 1: m must be from 1 to 999"},
      {"tile_link", "1 1/2147483648", "line 2: a cell must be from 0 to 2147483647"},
      {"tile_link", "1 1/1/50", "line 3: q must be from 0 to 49"},
      {"tile_link", "1 1/1/1/1 1 2 1", "line 4: the row must be from 1 to 1"},
  };
  for (const auto& test : cases) {
    EXPECT_EQ(validate(test[0], lines(test[1])), (Outcome{kRejected, "", test[2] + '\n'}));
  }
}

class KitChecker : public KitProgram {
 protected:
  int status(const std::string& output) const { return check(name_, sample(name_), output).status; }

  const std::string right_ = sample(name_, ".ans");
};
INSTANTIATE_TEST_SUITE_P(Each, KitChecker, testing::Values("maze", "jugs", "jugs_b"), name_of);

TEST_P(KitChecker, IgnoresTrailingBlanks) {
  EXPECT_EQ(status(right_), kAccepted);
  EXPECT_EQ(status(right_.substr(0, right_.size() - 1)), kAccepted);
  EXPECT_EQ(status(replaced(right_, '\n', std::string(100, ' ') + "\r\n") + "\n\n"), kAccepted);
}

TEST_P(KitChecker, RejectsDamage) {
  const std::string without_last_line = right_.substr(0, right_.rfind('\n', right_.size() - 2) + 1);
  for (const std::string& output :
       {std::string(), without_last_line, right_ + "x\n", right_ + std::string(100, ' ') + 'x',
        right_ + right_, right_ + '\0', std::string(8'000'000, '\xff')}) {
    EXPECT_EQ(status(output), kRejected) << output.substr(0, 200);
  }
  for (std::size_t place = 0; place < right_.size(); place += 3) {
    EXPECT_EQ(status(std::string(right_).replace(place, 1, "7")), kRejected) << place;
  }
}

TEST_P(KitChecker, GivesNoVerdictOnABrokenInput) {
  EXPECT_EQ(check(name_, "x\n", right_).status, 1);
  EXPECT_EQ(run({program(name_, "checker")}).status, 1);
}

Outcome rejection(const std::string& message) { return {kRejected, message + '\n', ""}; }

TEST(KitMazeChecker, AcceptsAnyShortestPathAndNoOther) {
  const std::string ring = lines("0 0 0 0 0/0 0 1 1 0" + repeat("/0 1 1 1 0", 2) + "/0 0 0 0 0");
  const std::string rest = "(0, 1)/(0, 2)/(0, 3)/(0, 4)/(1, 4)/(2, 4)/(3, 4)/(4, 4)";
  const auto follow = [&](const std::string& path) { return check("maze", ring, lines(path)); };
  EXPECT_EQ(follow("(0, 0)/" + rest).status, kAccepted);
  EXPECT_EQ(follow(rest), rejection("line 1: (0, 1) is not the start, (0, 0)"));
  EXPECT_EQ(follow("(0, 0)/(1, 1)"), rejection("line 2: (1, 1) is not next to the cell before it"));
  EXPECT_EQ(follow("(0, 0)/(0, 1)/(0, 2)/(1, 2)"), rejection("line 4: (1, 2) is a wall"));
  EXPECT_EQ(follow("(0, 0)/(0, 1)/(0, 0)"), rejection("line 3: (0, 0) is visited twice"));
  EXPECT_EQ(follow("(0, 0)/(1, 0)/(1, 1)/" + rest),
            rejection("line 4: the path takes 3 steps to (0, 1), where 1 would do"));
}

TEST(KitJugsChecker, AcceptsAnyPlanThatEndsAtItsGoal) {
  const std::string wasteful = lines("fill B/fill B/empty B/fill A/success");
  EXPECT_EQ(check("jugs", "3 5 3\n", wasteful).status, kAccepted);
  EXPECT_EQ(check("jugs_b", "3 5 3\n", wasteful),
            rejection("case 1, line 5: \"success\" with 3 in A and 0 in B, but the target is 3 in "
                      "jug B"));
  EXPECT_EQ(check("jugs", "3 5 0\n3 5 3\n", lines("success/fill A/empty A/success")).status,
            kRejected);
}

TEST(KitDrawing, MarksWhereAPathGoesWrong) {
  const std::string picture = draw_output("maze", "text", sample("maze"), lines("(0, 0)/(0, 1)"));
  EXPECT_TRUE(contains(picture, "line 2: (0, 1) is a wall"));
  EXPECT_TRUE(contains(picture, "║ S  !  6  7  8 ║"));
}

TEST(KitDrawing, ShowsTheFirstWrongCaseAmongMany) {
  const std::string picture = draw_output("jugs", "text", repeat("3 5 3\n", 100),
                                          repeat("fill A\nsuccess\n", 49) + "fill B\nsuccess\n");
  EXPECT_TRUE(contains(picture, "Showing 4 of 100 cases."));
  EXPECT_TRUE(contains(picture, "Case 50:"));
  EXPECT_TRUE(contains(picture, "1 ! fill B"));
}

TEST(KitDrawing, PutsAWrongAnswerBesideTheRightOne) {
  EXPECT_TRUE(contains(draw_output("delivery", "text", sample("delivery"), "28\n"),
                       "The solution answered \"28\", not 29."));
  EXPECT_TRUE(contains(draw_output("delivery", "text", sample("delivery"), "29\n"), "agrees"));
}

TEST(KitDrawing, SaysWhatItCuts) {
  EXPECT_TRUE(contains(draw("jugs", "text", "999 1000 500\n").output, "left out"));
  const std::string board = draw("timed_grid", "text", "100 100 0\n").output;
  EXPECT_TRUE(contains(board, "Showing 3 of 199 moments."));
  EXPECT_TRUE(contains(board, "A square is 6 x 6 cells."));
}

TEST(KitDrawing, ShowsTwoLargeCasesAndTheFirstWrongOne) {
  const std::string map = "30 3 0/#S#" + repeat("/#.#", 28) + "/###";
  const std::string picture =
      draw_output("weighted_maze", "text", "5\n" + repeat(lines(map), 5), "1 1 1 1 7\n");
  EXPECT_TRUE(contains(picture, "Showing 3 of 5 cases."));
  EXPECT_TRUE(contains(picture, "Case 5:"));
}

TEST(KitDrawing, ExplainsOnlyWhatItDraws) {
  const std::string tiles = draw("tile_link", "text", sample("tile_link")).output;
  EXPECT_TRUE(contains(tiles, "Numbers are kinds of tile."));
  EXPECT_FALSE(contains(tiles, "within two turns"));

  const std::string city = lines("200 1 1 0/1 1/200 200 1");
  EXPECT_FALSE(contains(draw("delivery", "text", city).output, " are steps"));
  for (const char* format : {"colour", "svg"}) {
    const std::string picture = draw("delivery", format, city).output;
    EXPECT_TRUE(contains(picture, "Shades are steps"));
    EXPECT_FALSE(contains(picture, "blocked"));
  }
}

TEST(KitDrawing, KeepsARareGroundWhenItScales) {
  EXPECT_TRUE(contains(draw("delivery", "text", lines("200 1 0 1/1 1/99 99")).output, "blocked"));
}

TEST(KitDrawing, AnimatesTheTimedGrid) {
  EXPECT_TRUE(contains(draw("timed_grid", "svg", sample("timed_grid")).output, "<animate "));
}

}  // namespace
}  // namespace test
