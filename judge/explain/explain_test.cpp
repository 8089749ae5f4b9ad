#include <csignal>

#include "judge/explain/cases.h"
#include "judge/explain/only_difference.h"
#include "judge/judging/crash_report.h"
#include "judge/testing/fixture.h"

namespace wavefront {
namespace {

TEST(OnlyDifference, IsNamedOnlyWhereItIsTheWholeDifference) {
  using enum OnlyDifference::Kind;
  using namespace std::string_literals;
  const struct {
    std::string output;
    std::string answer;
    std::optional<OnlyDifference::Kind> kind;
    int exponent = 0;
  } cases[] = {
      {"Yes\nno\n", "YES\nNO\n", letter_case},
      {"Yes\nyes\n", "YES\nNO\n", {}},
      {"0.333 2", "0.333333 2", rounding, -3},
      {"1.0000001", "1.0000002", rounding, -7},
      {"1.23457e+06", "1234567", exponent, -5},
      {"0.52", "0.51", {}},
      {"1000000007", "1000000008", {}},
      {"0.333 1000000007", "0.3333 1000000008", {}},
      {"2", "2.5", {}},
      {"b 1\na 2\n", "a 2\nb 1\n", line_order},
      {"2 1", "1 2", word_order},
      {"YES\nNO\n", "NO\nYES\n", {}},
      {"0 1 1 0", "1 0 1 0", {}},
      {"caf\xE9", "caf\xC3\xA9", encoding},
      {"caf?", "caf\xC3\xA9", encoding},
      {"caf\xC3\xA8", "caf\xC3\xA9", {}},
      {"\xFF\xFE"
       "4\0\n\0"s,
       "4\n", encoding},
      {"\xEF\xBB\xBF"
       "4",
       "4", marked_as_unicode},
      {"ab\0\n"s, "ab\n", nul_bytes},
      {"Sum: 3", "3", extra_words},
      {"1 2 3", "3", {}},
      {"3\nTime: 5 ms\n", "3", extra_words},
      {"10.0", "10", needless_point},
      {"[1, 2]", "1 2", brackets},
      {"YES NO", "NO", extra_words},
      {"", "3", {}},
  };
  for (const auto& each : cases) {
    const auto only = only_difference(each.output, each.answer, {});
    EXPECT_EQ(only ? std::optional(only->kind) : std::nullopt, each.kind) << each.output;
    EXPECT_EQ(only ? only->tolerance_exponent : 0, each.exponent) << each.output;
  }
}

TEST(Cases, AreSplitByTheirCounts) {
  const auto second = [](const char* input, size_t answers) {
    const std::optional<Cases> cases = split_into_cases(input, answers);
    return cases ? cases->input_of(1, 1) : "none";
  };
  EXPECT_EQ(second("3\n1 2\n3 4\n5 6\n", 3), "1\n3 4\n");
  EXPECT_EQ(second("2\n2\n1 2\n3\n1 2 3\n", 9), "1\n3\n1 2 3\n");
  EXPECT_EQ(second("2\n1 3\n...\n\n2 1\n#\n#\n", 2), "1\n2 1\n#\n#\n");
  EXPECT_EQ(second("2\n2\n1 2\n4\n1 2\n2 3\n3 4\n", 2), "1\n4\n1 2\n2 3\n3 4\n");
  EXPECT_EQ(second("1 2\n3 4\n0 0\n", 2), "3 4\n0 0\n");
  EXPECT_EQ(second("3\n1 2 3\n", 1), "none");
}

TEST(CrashReport, ReadsTheOlderFormOfAPanicAndTheLastCauseOfAnException) {
  EXPECT_EQ(crash_report_in("x\nthread 'main' panicked at 'no', a.rs:3:5\n")
                .value_or(CrashReport{})
                .exception,
            "no");
  EXPECT_EQ(crash_report_in("Exception in thread \"main\" A\n\tat x\nCaused by: B: b\n\tat y\n")
                .value_or(CrashReport{})
                .exception,
            "B: b");
  EXPECT_FALSE(crash_report_in("panic: a word in a debug print\n"));
}

TEST_F(Judge, ExplainsAfterTheVerdictAndOnlyForOneSolution) {
  write_sum();
  write_c("a.c", R"(int a, b; scanf("%d %d", &a, &b); printf("%d\n", b * 2000000000);)");
  const Finished finished = shell("judge run a.c");
  EXPECT_EQ(finished.status, 1);
  EXPECT_THAT(finished.out, testing::ContainsRegex("Failed: 1 WA\n\nWhy test 1 failed:\n  a.c:14: "
                                                   "2 \\* 2000000000 does not fit in an int\n"));
  EXPECT_THAT(finished.out, HasSubstr("debug: judge try a.c 1 --gdb\n"));
  EXPECT_THAT(shell("judge run a.c --no-explain").out, Not(HasSubstr("Why")));
  EXPECT_THAT(shell("judge run a.c --solution sum.c").out, Not(HasSubstr("Why")));
  write("gen.sh", "echo $1 2");
  EXPECT_THAT(shell("judge stress a.c --reference sum.c --generator gen.sh").out,
              HasSubstr("a.c:14: 2 * 2000000000"));
}

TEST_F(Judge, GivesNoCauseToAProgramWithOnlyWrongLogic) {
  write_sum();
  write("1.ans", "4\n");
  const Explained why = explained("sum.c");
  EXPECT_EQ(why.text, "");
  EXPECT_THAT(why.report, HasSubstr("found no fault"));
}

TEST_F(Judge, DoesNotBlameAHashForWrapping) {
  write_sum();
  const std::string hash = "long h = 1;\nfor (int i = 0; i < 99; ++i) h = h * 131 + i;\n\n\n";
  write_c("a.c", hash + "puts(h ? \"4\" : \"5\");");
  EXPECT_EQ(explained("a.c").text, "");
  write_c(
      "a.c",
      hash + "puts(h && argc + 2147483647 ? \"4\" : \"5\"); volatile int x = argc + 2147483647;");
  EXPECT_EQ(explained("a.c").text, "1 + 2147483647 does not fit in an int");
  write_c("a.c",
          "int h = 1;\nfor (int i = 0; i < 99; ++i) h = h * 131 % 1000000007;\nputs(h ? \"4\" : "
          "\"5\");");
  EXPECT_THAT(explained("a.c").text, HasSubstr("* 131 does not fit in an int"));
}

TEST_F(Judge, NamesTheUsersLineAndNeverALibrarys) {
  write_sum();
  write("lib/table.h", "static int table[2];\nstatic int at(int i) { return table[i]; }\n");
  write("a.c",
        "#include <table.h>\nint main(int argc, char** argv) {\n  return at(argc + 1) + 1;\n}\n");
  const Explained why = explained("a.c -I lib");
  EXPECT_EQ(why.file + ':' + std::to_string(why.line), "a.c:3");
  EXPECT_EQ(why.text, "index 2 is outside an array of size 2");
}

TEST_F(Judge, InterruptSkipsTheExplanationAndKeepsTheVerdict) {
  write_sum();
  write_c("a.c",
          "#ifdef __SANITIZE_ADDRESS__\ncreat(\"checking\", 0600); pause();\n#endif\nputs(\"4\");");
  const pid_t judge = start("judge run a.c --time-limit 600s --json report.json");
  ASSERT_TRUE(log_shows("Failed: 1 WA"));
  ASSERT_TRUE(eventually([&] { return shell("ls ../tmp/*/*/checking").status == 0; }));
  EXPECT_EQ(stop(judge, SIGINT), 1);
  EXPECT_THAT(read("report.json"), HasSubstr("\"verdict\":\"WA\""));
}

TEST_F(Judge, ShowsOnlyTheFailingCase) {
  write("a.sh", "read t; while read a b; do ((a == 777)) && exit 3; echo $((a + b)); done");
  shell("{ echo 1000; seq -f '%g 5' 1000; } >1.in; seq 6 1005 >1.ans");
  const Explained why = explained("a.sh");
  EXPECT_EQ(why.text, "it fails on case 777 of 1000");
  EXPECT_THAT(why.report, AllOf(HasSubstr("input:\n      777 5\n"), Not(HasSubstr("2 5\n"))));
}

TEST_F(Judge, TakesQueriesOnOneStructureForNoCases) {
  write("a.py",
        "seen = []\nfor _ in range(int(input())):\n  seen.append(int(input()))\n  "
        "print(sorted(seen)[(len(seen) - 1) // 2])");
  write("1.in", "3\n1\n5\n9\n");
  write("1.ans", "1\n5\n5\n");
  EXPECT_EQ(explained("a.py").text, "");
}

TEST_F(Judge, BlamesNoLineOfAProgramThatWantsNamedFiles) {
  write_sum();
  write_c("a.c",
          R"(freopen("cow.in", "r", stdin); int n = 0; scanf("%d", &n); printf("%d\n", 6 / n);)");
  EXPECT_THAT(run_one("a.c").message, HasSubstr("it tried to open cow.in (for named files"));
  EXPECT_EQ(explained("a.c").text, "");
}

TEST_F(Judge, DebugPrintsNeverHideATracebackAndKeepTheirColours) {
  write_sum();
  write("a.py",
        "import sys\nfor i in range(50000): print('\\x1b[31mred\\x1b[2J', i, "
        "file=sys.stderr)\n[][0]\n");
  EXPECT_THAT(
      shell("judge run a.py --no-explain").out,
      AllOf(HasSubstr("\\x1b[31mred\\x1b[2J 49999\n    Traceback"), HasSubstr("IndexError")));
  EXPECT_THAT(in_terminal("judge run a.py --no-explain").out,
              HasSubstr("\x1B[31mred\\x1b[2J 49999"));
}

TEST_F(Judge, ShowsWarningsThatMeanABugFromTheCacheToo) {
  write_sum();
  write_c("a.c", "int n = argc + argc >> 1;\nif (n = 3);\nprintf(\"%d\\n\", n);");
  for (int run = 0; run < 2; ++run) {
    const Finished finished = shell("judge run a.c");
    EXPECT_EQ(finished.status, 0);
    EXPECT_THAT(finished.err,
                AllOf(HasSubstr("a.c:15: warning: suggest"), Not(HasSubstr("a.c:14"))));
  }
  EXPECT_EQ(verdicts("a.c --cxxflags -Werror"), "AC");
  write_c("a.c", "int n = argc + argc >> 1;\nmissing;");
  EXPECT_THAT(run_one("a.c").message,
              AllOf(HasSubstr("error: ‘missing’"), Not(HasSubstr("warning"))));
}

}  // namespace
}  // namespace wavefront
