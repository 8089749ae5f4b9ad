#include "judge/authoring/layout.h"
#include "judge/base/text.h"
#include "judge/testing/fixture.h"

namespace wavefront {
namespace {

TEST_F(Judge, NewTakesShortNamesFromAUrl) {
  const std::pair<std::string, std::string> names[] = {
      {"https://codeforces.com/contest/2999/problem/E1", "2999/e1.cpp"},
      {"https://m1.codeforces.com/problemset/problem/4/A?locale=en", "4/a.cpp"},
      {"https://atcoder.jp/contests/abc300/tasks/abc300_b", "abc300/b.cpp"},
      {"https://www.luogu.com.cn/problem/P1001", "luogu/p1001.cpp"},
      {"http://poj.org/problem?id=3984", "poj/3984.cpp"},
      {"https://codeforces.com/contest/../problem/..", "contest/problem.cpp"}};
  for (const auto& [url, source] : names)
    EXPECT_THAT(shell("judge new " + shell_quote(url)).out, HasSubstr("Created " + source + '\n'));
  configure("source_name: '{site}/{contest}{problem}'\nnew_language: python");
  EXPECT_THAT(shell("judge new " + names[0].first).out,
              HasSubstr("Created codeforces/2999e1.py\n"));
  configure("source_name: ../{problem}");
  EXPECT_THAT(refusal("judge new a"), HasSubstr("within the current folder"));
}

TEST_F(Judge, SourcesSideBySideKeepTheirOwnTestsAndLimits) {
  ASSERT_EQ(shell("judge new a.sh && judge new b.sh").status, 0);
  write("a.sh", "echo 1");
  write("a/tests/1.ans", "1");
  write("b.sh", "echo YES");
  write("b/tests/1.ans", "yes");
  write("b/problem.yaml", read("b/problem.yaml") + "ignore_case: true\n");
  EXPECT_EQ(verdicts("a.sh"), "AC");
  EXPECT_EQ(verdicts("b"), "AC");
  EXPECT_EQ(verdicts(""), "AC AC");
}

TEST_F(Judge, NewFillsInTheTemplateOfTheLanguage) {
  write("../config/wavefront/template.cpp", "// C++");
  write("../config/wavefront/template.py",
        "# {{name}} {{url}} {{time_limit}} {{memory_limit}} {{date}}");
  ASSERT_EQ(shell("judge new -l pypy 'https://cses.fi/problemset/task/1068#\"*/'").status, 0);
  EXPECT_EQ(read("cses/1068.py") + '\n',
            "#!/usr/bin/env pypy3\n# 1068 https://cses.fi/problemset/task/1068#”* / 2 s 256 MiB " +
                shell("date +%F").out);
  EXPECT_THAT(refusal("judge new b -l cobol"), HasSubstr("'cobol' is not a language"));
  EXPECT_FALSE(exists("b"));
}

TEST_F(Judge, SkeletonsJudgeAsTheyStand) {
  ASSERT_EQ(
      shell("judge new a.sh && judge new a.sh --checker && judge new b.sh --interactor").status, 0);
  write("a/tests/1.ans", "1");
  write("a.sh", "echo 2");
  EXPECT_EQ(run_one("a.sh").message, "expected 1, got 2");
  write("b/tests/1.in", "9 4");
  write("b.sh",
        "read n; for x in $(seq $n); do echo ? $x; read r; [ $r = = ] && break; done; echo ! $x");
  EXPECT_EQ(verdicts("b.sh"), "AC");
  EXPECT_THAT(refusal("judge new a.sh --checker"), HasSubstr("exists already"));
}

TEST_F(Judge, AnAttemptHasTheSuitesStatementTestsAndChecker) {
  ASSERT_EQ(shell("judge new maze -l shell").status, 0);
  EXPECT_THAT(read("maze/statement.md"),
              AllOf(HasSubstr("## Sample"), Not(HasSubstr("Breadth-first"))));
  write("maze/maze.sh", "echo '(0,0)'");
  EXPECT_EQ(names("maze/maze.sh"), names("$source/problems/maze"));
  const Finished finished = shell("judge run maze/maze.sh --test sample");
  EXPECT_THAT(finished.out, HasSubstr("line 1: a space is missing in \"(0,0)\"; write \"(0, 0)\""));
  EXPECT_THAT(finished.out, HasSubstr("draw: judge show maze/maze.sh sample\n"));

  EXPECT_THAT(shell("judge stress maze/maze.sh").out, HasSubstr("Saved as maze/tests/stress.in"));
  EXPECT_THAT(shell("judge show maze/maze.sh stress").out, HasSubstr("a space is missing"));
}

TEST_F(Judge, ShowPicksOneCaseAndTakesWhatStressSaved) {
  write("stress-tests/jugs/stress.in", "2 7 5\n3 5 4\n1 2 1\n");
  EXPECT_THAT(shell("judge show jugs stress --case 2").out,
              AllOf(HasSubstr("Case 2: jugs of 3 and 5"), Not(HasSubstr("Case 1"))));
  EXPECT_THAT(refusal("judge show jugs stress-tests/jugs/stress --case 4"),
              HasSubstr("cases end at 3"));
  EXPECT_THAT(refusal("judge show maze --case 2"), HasSubstr("one case in each input"));
}

}  // namespace
}  // namespace wavefront
