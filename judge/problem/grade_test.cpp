#include "judge/problem/grade.h"

#include "judge/base/error.h"
#include "judge/testing/fixture.h"

namespace wavefront {
namespace {

using Aggregation = Group::Aggregation;

// "AC WA=0.5 AC*0.5 AC:7 ?": a part, a multiplier, points, and a test that has not been run.
std::vector<std::optional<TestOutcome>> outcomes_of(const std::string& text) {
  std::vector<std::optional<TestOutcome>> outcomes;
  for (const std::string& word : split_words(text)) {
    const size_t sign = word.find_first_of("=*:");
    const auto* const name = std::ranges::find(verdict_names, word.substr(0, sign));
    TestOutcome outcome{static_cast<Verdict>(name - verdict_names.begin())};
    if (sign != std::string::npos) {
      outcome.credit = {static_cast<Credit::Kind>(std::string("=*:").find(word[sign])),
                        std::stod(word.substr(sign + 1))};
    }
    outcomes.push_back(word == "?" ? std::nullopt : std::optional(outcome));
  }
  return outcomes;
}

// The verdict, the score, and a + for each test that is needed.
std::string graded(const Group& root, const std::string& outcomes, const Grader& grader = nullptr) {
  const Grade result = grade(root, outcomes_of(outcomes), grader);
  std::string needed;
  for (const bool each : result.is_needed) needed += each ? '+' : '-';
  if (result.overall.state == GroupResult::State::pending) return "pending " + needed;
  return fmt::format("{} {} {}", name_of(result.overall.verdict),
                     format_score(result.overall.score), needed);
}

Group three_tests(Group rules = {}) {
  rules.tests = {{0, 10}, {1, 20}, {2, 30}};
  return rules;
}

struct GradeCase {
  const char* rule;
  Group group;
  const char* outcomes;
  const char* expected;
};

TEST(Grade, EachRuleOfOneGroup) {
  using enum Group::Aggregation;
  using enum Group::VerdictRule;
  using enum Group::Stop;
  using enum Group::ScoreFile;
  const GradeCase cases[] = {
      {"sum", {}, "AC WA AC", "WA 40 +++"},
      {"avg", {.aggregation = mean}, "AC AC WA", "WA 10 +++"},
      {"min", {.aggregation = least}, "AC AC AC", "AC 10 +++"},
      {"max", {.aggregation = greatest}, "AC AC WA", "WA 20 +++"},
      {"pass-fail", {.aggregation = all_or_nothing, .max_score = 7}, "AC AC AC", "AC 7 +++"},
      {"pass-fail", {.aggregation = all_or_nothing, .max_score = 7}, "AC WA AC", "WA 0 +++"},
      {"first_error", {}, "WA TLE RE", "WA 0 +++"},
      {"worst_error", {.verdict_rule = worst_error}, "WA TLE RE", "RE 0 +++"},
      {"worst_error", {.verdict_rule = worst_error}, "OLE TLE MLE", "MLE 0 +++"},
      {"worst_error", {.verdict_rule = worst_error}, "WA OLE TLE", "TLE 0 +++"},
      {"always_accept", {.verdict_rule = always_accept}, "WA WA WA", "AC 0 +++"},
      {"JE comes first", {.verdict_rule = always_accept}, "WA JE AC", "JE 0 +++"},
      {"any accepted", {.accepts_if_any_is_accepted = true}, "WA AC WA", "AC 20 +++"},
      {"any accepted", {.accepts_if_any_is_accepted = true}, "TLE WA WA", "TLE 0 +++"},
      {"break", {.stop = at_rejection}, "AC WA AC", "WA 10 ++-"},
      {"break", {.aggregation = mean, .stop = at_rejection}, "AC WA JE", "WA 5 ++-"},
      {"break", {.stop = at_rejection}, "? WA ?", "pending ++-"},
      {"decided", {.aggregation = least, .stop = when_score_is_decided}, "WA=0.5 WA ?", "WA 0 ++-"},
      {"decided",
       {.aggregation = greatest, .stop = when_score_is_decided, .max_score = 20},
       "WA AC ?",
       "WA 20 ++-"},
      {"reject_score", {.points_if_rejected = -1}, "AC WA RE", "WA 8 +++"},
      {"partial credit", {}, "WA=0.25 AC AC", "WA 52.5 +++"},
      {"whole points", {.rounds_points_down = true}, "WA=0.25 AC AC", "WA 52 +++"},
      {"range", {.max_score = 50}, "AC AC AC", "JE 0 +++"},
      {"range", {.min_score = 20}, "AC WA WA", "JE 0 +++"},
      {"score.txt", {}, "AC:4 AC AC", "AC 54 +++"},
      {"multiplier", {}, "AC AC*0.5 AC", "AC 50 +++"},
      {"score above the test's", {}, "AC:11 AC AC", "JE 0 +++"},
      {"negative score", {}, "AC:-1 AC AC", "JE 0 +++"},
      {"unbounded", {.score_file = required}, "AC:100 AC:0.5 WA", "WA 100.5 +++"},
      {"unbounded without a score", {.score_file = required}, "AC:1 AC AC:1", "JE 0 +++"},
      {"unbounded with a multiplier", {.score_file = required}, "AC:1 AC*1 AC:1", "JE 0 +++"},
      {"score in a pass-fail group", {.score_file = forbidden}, "AC AC:1 AC", "JE 0 +++"},
      {"score of a sample", {.score_file = ignored}, "AC:99 AC AC", "AC 60 +++"},
      {"legacy score of a rejection", {}, "WA:5 AC AC", "WA 50 +++"},
      {"2025-09 score of a rejection",
       {.forbids_score_of_rejected = true},
       "WA:0 AC AC",
       "JE 0 +++"},
  };
  for (const auto& [rule, group, outcomes, expected] : cases)
    EXPECT_EQ(graded(three_tests(group), outcomes), expected) << rule << ": " << outcomes;
}

Group subtask_of(const std::string& name, double points, const std::vector<size_t>& tests,
                 const Words& needs = {}) {
  Group group = Group::subtask(name, points);
  for (const size_t test : tests) group.tests.push_back({test, points});
  group.prerequisites = needs;
  return group;
}

TEST(Grade, AGroupIsSkippedWhenAPrerequisiteFails) {
  Group root = Group::sum_of({subtask_of("a", 20, {0}), subtask_of("b", 30, {1}, {"a"}),
                              subtask_of("c", 50, {2, 3}, {"b"})});
  EXPECT_EQ(graded(root, "AC AC AC AC"), "AC 100 ++++");
  EXPECT_EQ(graded(root, "AC TLE AC AC"), "TLE 20 ++--");
  EXPECT_EQ(graded(root, "WA ? ? ?"), "WA 0 +---");
  EXPECT_EQ(graded(root, "WA=0.5 AC AC AC"), "WA 10 +---");
  EXPECT_EQ(graded(root, "? AC AC AC"), "pending ++++");
  for (Group& group : root.groups) group.is_capped_by_prerequisites = true;
  EXPECT_EQ(graded(root, "WA=0.5 AC AC AC"), "WA 50 ++++");
  EXPECT_EQ(graded(root, "WA AC AC AC"), "WA 0 +---");
}

TEST(Grade, TestsAndGroupsTakeTurnsAndSamplesCanBeIgnored) {
  Group root{.tests = {{0, 1}, {2, 1}},
             .groups = {subtask_of("inner", 5, {1})},
             .stop = Group::Stop::at_rejection};
  root.groups[0].tests_before = 1;
  EXPECT_EQ(graded(root, "AC WA AC"), "WA 1 ++-");
  root = Group::sum_of({subtask_of("sample", 5, {0}), subtask_of("secret", 50, {1})});
  root.takes_last_member_only = true;
  EXPECT_EQ(graded(root, "WA AC"), "AC 50 ++");
  EXPECT_EQ(grade(root, outcomes_of("WA AC")).overall.decisive, 0U);
}

TEST(Grade, ACustomGraderReplacesTheRules) {
  const Group group = three_tests({.grader_arguments = Words{"7"}});
  const Grader grader = [](std::span<const Mark> marks, const Words& arguments) {
    if (marks[0].verdict != Verdict::AC) fail("it broke");
    return Mark{Verdict::AC, marks[2].score + std::stod(arguments[0])};
  };
  EXPECT_EQ(graded(group, "AC WA AC", grader), "AC 37 +++");
  EXPECT_EQ(graded(group, "WA WA AC", grader), "JE 0 +++");
}

}  // namespace
}  // namespace wavefront
