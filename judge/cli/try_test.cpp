#include "judge/base/text.h"
#include "judge/testing/fixture.h"

namespace wavefront {
namespace {

TEST_F(Judge, TryKeepsStandardOutputForTheProgram) {
  write("a.sh", "read a b; echo thinking >&2; printf '%s\\033' $((a + b))");
  const Finished finished = shell("printf '\\xEF\\xBB\\xBF20 22\\r\\n' | judge try a.sh");
  EXPECT_EQ(finished.status, 0);
  EXPECT_EQ(finished.out, "42\x1B");
  EXPECT_THAT(finished.err, testing::MatchesRegex("thinking\n.* of CPU time, .* MiB\n"));
  EXPECT_THAT(in_terminal("echo 1 2 | judge try a.sh").out, HasSubstr("3\\x1b\r\n"));
}

TEST_F(Judge, TryTakesAFileOrATestAndJudgesWhatHasAnAnswer) {
  write_sum();
  write("notes.txt", "4 5");
  EXPECT_EQ(shell("judge try sum.c notes.txt").out, "9\n");
  EXPECT_THAT(shell("judge try sum.c 1").err, testing::StartsWith("AC 1: "));
  write("1.ans", "4\n");
  const Finished wrong = shell("judge try sum.c 1.in --no-explain");
  EXPECT_EQ(wrong.status, 1);
  EXPECT_EQ(wrong.out, "3\n");
  EXPECT_THAT(wrong.err, testing::StartsWith("WA 1: "));
  EXPECT_THAT(refusal("judge try sum.c 2"), HasSubstr("no test, and there is no file, named '2'"));
}

TEST_F(Judge, TrySavesThePairAndNeverTheOutputOfACrash) {
  write("a.py", "print(6 // int(input()))");
  EXPECT_EQ(shell("echo 2 | judge try a.py --save").status, 0);
  EXPECT_EQ(read("tests/try.in") + read("tests/try.ans"), "2\n3\n");
  const Finished crash = shell("echo 0 | judge try a.py --save");
  EXPECT_EQ(crash.status, 1);
  EXPECT_THAT(crash.err, HasSubstr("a.py:1: ZeroDivisionError"));
  EXPECT_EQ(read("tests/try-2.in"), "0\n");
  EXPECT_FALSE(exists("tests/try-2.ans"));
}

TEST_F(Judge, TryLetsAPersonPlayTheInteractorAtTheirOwnPace) {
  write("problem.yaml", "interactor: interactor.cpp\ntime_limit: 200ms");
  write("a.sh", "echo '? 5'; touch asked; read reply; echo \"! $reply$reply\"");
  const Finished finished = in_terminal("judge try a.sh", "sleep 1.5; echo 7");
  EXPECT_EQ(finished.status, 0);
  EXPECT_THAT(finished.out, AllOf(HasSubstr("you are the interactor"), HasSubstr("! 77")));
}

TEST_F(Judge, TryStopsInGdbAtTheFault) {
  if (!has("gdb")) GTEST_SKIP() << "gdb is not installed";
  write("a.c",
        "#include <stdio.h>\nint a[3];\nint main() {\n  int i; scanf(\"%d\", &i);\n  return "
        "a[i];\n}\n");
  write("in.txt", "3");
  EXPECT_THAT(shell("judge try a.c in.txt --gdb").out,
              testing::ContainsRegex("main \\(\\) at [^\n]*a.c:5"));
}

TEST_F(Judge, VerboseShowsPassingTests) {
  write_sum();
  write("a.sh", "echo thinking >&2; echo 3");
  EXPECT_THAT(shell("judge run a.sh --verbose").out,
              HasSubstr("  output:\n    3\n  input:\n    1 2\n  standard error:\n    thinking\n"));
  EXPECT_THAT(shell("judge run a.sh").out, Not(HasSubstr("thinking")));
}

TEST_F(Judge, AnInputWithNoAnswerIsRunAndIsNeverAccepted) {
  write_sum();
  write("2.in", "20 22\n");
  EXPECT_EQ(verdicts("sum.c"), "AC JE");
  EXPECT_THAT(shell("judge run sum.c").out, HasSubstr("2.ans is missing\n  output:\n    42\n"));
}

TEST_F(Judge, SavedFlagsReachEveryBuildAndKeepTheirMacrosOutOfABundle) {
  write("../config/wavefront/lib/one.h", "#define ONE 1\n");
  configure("cxxflags: -I lib -DLOCAL");
  write("p/own/two.h", "#define TWO 2\n");
  write("p/problem.yaml", "cxxflags: -Iown");
  write("more/zero.h", "#define ZERO 0\n");
  const std::string headers = "#include <one.h>\n#include <two.h>\n#include <zero.h>\n";
  write_c("p/p.c",
          "#ifdef LOCAL\nfputs(\"secret\", stderr);\n#endif\nprintf(\"%d\\n\", ONE + TWO);",
          headers);
  write_c("p/validator.c", "return ZERO;", headers);
  write("p/1.in", "1 2\n");
  write("p/1.ans", "3\n");
  EXPECT_THAT(shell("judge try p/p.c 1 -I more").err, HasSubstr("secret\nAC"));
  EXPECT_EQ(shell("judge verify p -I more").status, 0);
  const Finished bundle = shell("judge bundle p/p.c -I more");
  EXPECT_EQ(bundle.status, 0) << bundle.err;
  EXPECT_THAT(bundle.out, AllOf(HasSubstr("#define TWO 2"), Not(HasSubstr("secret"))));
}

TEST_F(Judge, IgnoresCaseWhenAsked) {
  write("1.in", "");
  write("1.ans", "YES\n");
  write("a.sh", "echo Yes");
  EXPECT_EQ(verdicts("a.sh"), "WA");
  EXPECT_EQ(verdicts("a.sh --ignore-case --compare lines"), "AC");
  write("problem.yaml", "ignore_case: true");
  EXPECT_EQ(verdicts("a.sh"), "AC");
  write("problem.yaml", "ignore_case: maybe");
  EXPECT_THAT(refusal("judge run a.sh"), HasSubstr("neither true nor false"));
}

}  // namespace
}  // namespace wavefront
