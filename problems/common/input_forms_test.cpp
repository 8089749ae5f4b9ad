// What holds for every solution, whatever its problem.
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <string>

#include "../testing/solution.h"

namespace test {
namespace {

std::string replace_all(const std::string& text, char old_byte, const std::string& replacement) {
  std::string result;
  for (const char byte : text) result += byte == old_byte ? replacement : std::string(1, byte);
  return result;
}

void expect_one_line_refusal(const Outcome& outcome, const std::string& start,
                             const std::string& cause) {
  EXPECT_EQ(outcome.status, 1);
  EXPECT_TRUE(outcome.errors.starts_with("error: " + start)) << outcome;
  EXPECT_NE(outcome.errors.find(cause), std::string::npos) << outcome;
  EXPECT_EQ(outcome.errors.find('\n'), outcome.errors.size() - 1) << outcome;
}

class EverySolution : public testing::TestWithParam<const char*> {
 protected:
  const std::string name = GetParam();
  const std::string folder = WAVEFRONT_TESTDATA "/" + name;
  const std::string sample = read_file(folder + "/sample.in");
  const std::string sample_answer = read_file(folder + "/sample.ans");
  const std::string unterminated = sample.substr(0, sample.size() - 1);
};

TEST_P(EverySolution, AnswersItsTestData) {
  for (std::filesystem::path path : std::filesystem::directory_iterator(folder)) {
    if (path.extension() != ".in") continue;
    const Outcome outcome = solve(name, read_file(path));
    EXPECT_EQ(outcome, answer(read_file(path.replace_extension(".ans")))) << path;
  }
}

TEST_P(EverySolution, AnswersEveryFormOfItsSample) {
  const std::string windows = "\xEF\xBB\xBF" + replace_all(sample, '\n', "\r\n") + "\x1A";
  for (const std::string& form :
       {unterminated, unterminated + "\x1A", windows, replace_all(sample, '\n', "\r"),
        replace_all(sample, ' ', "\t"), replace_all(sample, ' ', "   "),
        replace_all(sample, ' ', "\n"), replace_all(sample, '\n', " "),
        "\n\n " + replace_all(sample, '\n', " \t\n\n  "),
        replace_all(sample, '\n', repeat(" ", 40000) + "\n")}) {
    EXPECT_EQ(solve(name, form), answer(sample_answer)) << form.substr(0, 200);
  }
  EXPECT_EQ(solve(name, windows, Source::kPipe), answer(sample_answer));
  EXPECT_EQ(solve(name, windows, Source::kTrickle), answer(sample_answer));
}

TEST_P(EverySolution, RefusesASampleThatIsCutShort) {
  for (const std::size_t size : {sample.find(' '), sample.rfind(' ')}) {
    const Outcome outcome = solve(name, sample.substr(0, size));
    const auto last_line = 1 + std::count(sample.data(), sample.data() + size, '\n');
    expect_one_line_refusal(outcome, "line " + std::to_string(last_line) + ": ", "the input ends");
    EXPECT_TRUE(sample_answer.starts_with(outcome.output)) << outcome;
  }
}

TEST_P(EverySolution, RefusesABadNumber) {
  const std::string rest = sample.substr(sample.find_first_of(" \n"));
  expect_one_line_refusal(solve(name, "\nten" + rest), "line 2: expected ", "found \"ten\"");
  expect_one_line_refusal(solve(name, "\n-1" + rest), "line 2: ", "not -1");
  expect_one_line_refusal(solve(name, "\n4294967297" + rest), "line 2: ", "not 4294967297");
}

TEST_P(EverySolution, RefusesLeftOverData) {
  const auto next_line = 1 + std::count(sample.begin(), sample.end(), '\n');
  expect_one_line_refusal(solve(name, sample + "extra\n"),
                          "line " + std::to_string(next_line) + ": ", "\"extra\"");
}

TEST_P(EverySolution, IgnoresLeftOverDataAsASubmission) {
  for (const char* left_over : {"", "7\n", "extra\n", "\x1A\n7 7 7\n"}) {
    EXPECT_EQ(run({program(name, "submission")}, sample + left_over), answer(sample_answer))
        << left_over;
  }
}

TEST_P(EverySolution, ReportsAFailedWrite) {
  EXPECT_EQ(solve(name, sample, Source::kFile, Sink::kFullDisk),
            refusal("cannot write the output: No space left on device"));
  expect_one_line_refusal(run({WAVEFRONT_BIN "/" + name}, sample, Source::kFile, Sink::kClosedPipe),
                          "cannot write the output", "Broken pipe");
}

TEST_P(EverySolution, AnswersOrRefusesADamagedSample) {
  for (std::size_t at = 0; at < sample.size(); at += WAVEFRONT_SEED_DIVISOR) {
    std::string damaged = sample;
    damaged[at] = "0#19 \n-"[at % 7];
    SCOPED_TRACE(damaged);
    const Outcome outcome = solve(name, damaged);
    if (outcome != answer(outcome.output)) expect_one_line_refusal(outcome, "", ": ");
  }
}

INSTANTIATE_TEST_SUITE_P(Suite, EverySolution, testing::Values(WAVEFRONT_PROBLEMS),
                         [](const auto& test) { return test.param; });

}  // namespace
}  // namespace test
