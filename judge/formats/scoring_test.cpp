// Problems with points, in each format, as users run them.
#include "judge/testing/fixture.h"

namespace wavefront {
namespace {

class Scoring : public Judge {
 protected:
  // Test N has the input and the answer N. echo.sh is right, and upto2.sh only up to 2.
  void write_tests(const std::string& names, const std::string& input = ".in",
                   const std::string& answer = ".ans") {
    int number = 0;
    for (const std::string& name : split_words(names)) {
      ++number;
      write(name + input, std::to_string(number) + '\n');
      write(name + answer, std::to_string(number) + '\n');
    }
    write("echo.sh", "read n; echo $n");
    write("upto2.sh", "read n; echo $((n > 2 ? 0 : n))");
  }
};

TEST_F(Scoring, OurOwnGroupsHavePointsAndPrerequisites) {
  write_tests("p/tests/sample p/tests/small-1 p/tests/mid/1 p/tests/mid/2 p/tests/big1");
  write("p/problem.yaml",
        "groups:\n  small: 20\n  mid: {points: 30, scoring: sum, tests: [mid, small*]}\n"
        "  big: {points: 50, needs: mid}\n");
  EXPECT_EQ(scores("p --solution echo.sh"),
            "AC 100/100: (no group) AC 0, small AC 20, mid AC 30, big AC 50");
  for (const char* jobs : {"-j1", "-j4"}) {
    EXPECT_EQ(scores(fmt::format("p --solution upto2.sh {}", jobs)),
              "WA 30/100: (no group) AC 0, small AC 20, mid WA 10, big - 0");
  }
  const Finished report = shell("judge run p --solution upto2.sh --no-explain");
  EXPECT_EQ(report.status, 1);
  EXPECT_THAT(report.out, AllOf(HasSubstr("0/50  skipped after WA on mid/1"),
                                HasSubstr("(2 AC, 1 skipped), score 30/100")));
  EXPECT_EQ(scores("p --solution upto2.sh --test mid"), "WA");
  write("p/problem.yaml", "groups: {small: 1, mid: 2}\n");
  EXPECT_THAT(shell("judge run p --solution echo.sh").err, HasSubstr("earn nothing: big1\n"));
  write("p/problem.yaml", "points: 10\n");
  EXPECT_EQ(scores("p --solution upto2.sh"), "WA 4/10");
  write("p/problem.yaml", "groups:\n  smal: 20\n");
  EXPECT_THAT(refusal("judge run p --solution echo.sh"),
              HasSubstr("problem.yaml:2: smal: no test's name"));
}

TEST_F(Scoring, EachConventionGivesPartialCredit) {
  write_tests("p/1");
  const std::pair<const char*, const char*> checkers[] = {
      {"testlib", "echo 'points 0.25 so-so' >&2; exit 7"},
      {"testlib", "echo 'partially correct (25) so-so' >&2; exit 25"},
      {"hydro", "echo 'points 25 so-so' >&2; exit 7"},
      {"lemon", "echo $(($4 / 4)) >$5; echo so-so >$6"},
      {"cms", "echo 0.25; echo translate:so-so >&2"}};
  for (const auto& [convention, checker] : checkers) {
    write("p/problem.yaml", fmt::format("points: 40\nconvention: {}\n", convention));
    write("p/checker.sh", checker);
    EXPECT_EQ(scores("p --solution echo.sh"), "WA 10/40") << checker;
    EXPECT_THAT(run_one("p --solution echo.sh").message,
                AllOf(HasSubstr("25% right"), HasSubstr("so-so")));
  }
  write("p/checker.sh", "echo 1.5");
  EXPECT_THAT(run_one("p --solution echo.sh").message,
              HasSubstr("the score of a test is from 0 to 1"));
  write("p/problem.yaml", "points: 40\nconvention: icpc\n");
  for (const auto& [files, expected] : {std::pair{"echo 7 >score.txt", "AC 7/40"},
                                        {"echo 0.5 >score_multiplier.txt", "AC 20/40"},
                                        {"echo 41 >score.txt", "JE"},
                                        {"echo x >score.txt", "JE"},
                                        {"echo 2 >score_multiplier.txt", "JE"},
                                        {"echo 1 | tee score.txt >score_multiplier.txt", "JE"}}) {
    write("p/checker.sh", fmt::format("cd $3; {}; exit 42", files));
    EXPECT_EQ(scores("p --solution echo.sh"), expected) << files;
  }
}

TEST_F(Scoring, LegacyKeysAreInheritedOneByOne) {
  write_tests("p/data/sample/1 p/data/secret/a/1 p/data/secret/b/2 p/data/secret/b/3");
  shell("cd p/data/secret/b; ln -s ../a/1.in ../a/1.ans .");
  write("p/problem.yaml", "type: scoring\n");
  write("p/.timelimit", "1");
  write("p/data/testdata.yaml",
        "on_reject: continue\ngrader_flags: ignore_sample\naccept_score: 30\n");
  write("p/data/secret/testdata.yaml", "grader_flags: accept_if_any_accepted\n");
  write("p/data/secret/a/testdata.yaml", "grader_flags: min\n");
  write("p/data/secret/b/testdata.yaml", "grader_flags: min\non_reject: break\naccept_score: 70\n");
  EXPECT_EQ(scores("p --solution upto2.sh"),
            "AC 30/100: sample AC 30, secret AC 30, secret/a AC 30, secret/b WA 0");
  EXPECT_EQ(names("p --solution upto2.sh"), "sample/1 secret/a/1 secret/b/1 secret/b/2");

  write("p/input_validators/valid.sh", "exit 42");
  shell(
      "mkdir -p p/submissions/{,partially_}accepted; cp echo.sh p/submissions/accepted; cp "
      "upto2.sh p/submissions/partially_accepted");
  EXPECT_EQ(shell("judge verify p").status, 0);
  shell("cp echo.sh p/submissions/partially_accepted");
  EXPECT_THAT(shell("judge verify p").out,
              HasSubstr("should get a part of the points, but scores all 100"));

  write("p/graders/halve.sh", "awk -v by=$1 '{ sum += $2 } END { print \"AC\", sum / by }'");
  write("p/data/secret/b/testdata.yaml", "grading: custom\ngrader_flags: 2\n");
  EXPECT_THAT(scores("p --solution echo.sh"), HasSubstr("secret/b AC 45"));
}

TEST_F(Scoring, The2025FormatHasItsOwnDefaults) {
  write_tests("p/data/sample/1 p/data/secret/a/1 p/data/secret/b/deep/1 p/data/secret/c/1");
  write("p/problem.yaml",
        "problem_format_version: 2025-09\ntype: scoring\nlimits: {time_limit: 1}\nconstants: {c: "
        "50}\n");
  EXPECT_THAT(scores("p --solution upto2.sh"), HasSubstr("WA 33.3333/100"));
  write("p/data/secret/a/test_group.yaml", "max_score: 20\nrequire_pass: sample\n");
  write("p/data/secret/b/test_group.yaml", "max_score: 30\n");
  write("p/data/secret/c/test_group.yaml",
        "max_score: {{c}}\nscore_aggregation: min\nrequire_pass: [secret/b]\n");
  EXPECT_EQ(scores("p --solution upto2.sh"),
            "WA 20/100: sample AC 0, secret WA 20, secret/a AC 20, secret/b WA 0, secret/c - 0");
  write("p/input_validators/valid.sh", "exit 42");
  shell(
      "mkdir -p p/submissions/{accepted,rejected}; cp echo.sh p/submissions/accepted; cp upto2.sh "
      "p/submissions/rejected");
  write("p/submissions/submissions.yaml",
        "rejected/*:\n  score: [10, 20]\n  secret/a: {score: 20}\n");
  EXPECT_EQ(shell("judge verify p").status, 0);
  write("p/submissions/submissions.yaml", "rejected/*:\n  secret/b: {score: 30}\n");
  EXPECT_THAT(shell("judge verify p").out, HasSubstr("should score 30 in secret/b, but scores 0"));
  write("p/data/secret/b/test_group.yaml", "score_aggregation: sum\n");
  EXPECT_THAT(refusal("judge run p"), HasSubstr("needs a max_score"));
}

TEST_F(Scoring, ASolutionKeepsNothingBetweenPasses) {
  write_tests("p/data/secret/1");
  write("p/problem.yaml",
        "problem_format_version: 2025-09\ntype: multi-pass\nlimits: {time_limit: 1}\n");
  write("p/output_validator/check.sh",
        "read said; if [ ! -e $3/state ]; then echo 9 | tee $3/state >$3/nextpass.in; exit 42; fi\n"
        "[ $said = $(cat $3/state) ] && exit 42; exit 43");
  EXPECT_EQ(verdicts("p --solution echo.sh"), "AC");
  EXPECT_THAT(run_one("p --solution upto2.sh").message, HasSubstr("in pass 2"));
  write("memory.sh", "cat kept /dev/shm/kept; echo 9 | tee kept >/dev/shm/kept; echo 0");
  EXPECT_EQ(verdicts("p --solution memory.sh"), "WA");
  write("p/output_validator/check.sh", "echo 1 >$3/nextpass.in; exit 42");
  EXPECT_THAT(run_one("p --solution echo.sh").message, HasSubstr("asks for pass 3"));
  write("p/output_validator/check.sh", "echo 1 >$3/nextpass.in; exit 43");
  EXPECT_EQ(verdicts("p --solution echo.sh"), "JE");
}

TEST_F(Scoring, IncludedFilesAndConstantsAreBuiltIn) {
  write_tests("p/data/secret/1");
  write("p/problem.yaml",
        "problem_format_version: 2025-09\nlimits: {time_limit: 1}\nconstants: {one: {value: 1, "
        "word: one}}\n");
  write("p/include/c/driver.c",
        "#include <stdio.h>\nint f(int); int main() { printf(\"%d\\n\", f({{one.value}})); }");
  write("p/include/python3/main.py", "import mine; print(mine.f({{one}}))");
  write("p/include/default/table", "1\n");
  write("mine.c", "int f(int n) { return n; }");
  write("mine.py", "def f(n): return n");
  write("mine.sh", "cat table");
  EXPECT_EQ(verdicts("p --solution mine.c --solution mine.py --solution mine.sh"), "AC AC AC");
}

TEST_F(Scoring, BapctoolsRecipesAreGeneratedWithItsSeeds) {
  write("p/problem.yaml", "problem_format_version: 2025-09\nlimits: {time_limit: 1}\n");
  write("p/submissions/accepted/a.sh", "cat");
  write("p/generators/g.sh", "echo $@");
  write("p/generators/generators.yaml",
        "solution: /submissions/accepted/a.sh\ndata:\n  sample:\n    data:\n      - '': {in: hi}\n"
        "  secret:\n    include: [sample]\n    data:\n      - r: {generate: 'g.sh {seed} {count}', "
        "count: 2}\n");
  EXPECT_EQ(names("p"), "sample/1 secret/1 secret/2-r secret/3-r");
  EXPECT_EQ(
      shell("judge try p secret/3-r").out,
      shell(R"(echo $((0x$(printf ':1g.sh {seed} 2' | sha512sum | cut -c121-128) % 2**31)) 2)")
          .out);
}

TEST_F(Scoring, PolygonGeneratesWhatIsMissing) {
  write_tests("p/tests/01", "", ".a");
  write("p/tests/02", "2\r\n");
  write("p/files/gen.sh", "echo $1");
  write("p/files/many.sh", "echo 4 >4");
  write("p/files/val.sh", "test \"$*\" = '--testset tests --group a' || test $(cat) -gt 2");
  shell("mkdir p/solutions; cp echo.sh upto2.sh p/solutions");
  write("p/problem.xml", R"(<problem><judging input-file="" output-file=""><testset name="tests">
<time-limit>1500</time-limit><memory-limit>67108864</memory-limit>
<input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
<tests><test group="a" points="10" sample="true"/><test group="a" points="15"/>
<test cmd="gen 3" group="b" points="75"/><test cmd="many" from-file="4" group="b"/></tests>
<groups><group name="a" points-policy="each-test"/><group name="b" points-policy="complete-group">
<dependencies><dependency group="a"/></dependencies></group></groups></testset></judging>
<files><executables><executable><source path="files/gen.sh"/></executable>
<executable><source path="files/many.sh"/></executable></executables></files>
<assets><validators><validator><source path="files/val.sh"/></validator></validators><solutions>
<solution tag="wrong-answer"><source path="solutions/upto2.sh"/></solution>
<solution tag="main"><source path="solutions/echo.sh"/></solution></solutions></assets></problem>)");
  EXPECT_EQ(scores("p/solutions/upto2.sh"), "WA 25/100: a AC 25, b WA 0");
  EXPECT_THAT(shell("judge run p").out, HasSubstr("1.5 s, 64 MiB"));
  EXPECT_EQ(shell("judge verify p").status, 0);
  write("p/files/gen.sh", "exit 3");
  EXPECT_THAT(refusal("judge verify p"), HasSubstr("03: p/files/gen.sh exited with status 3"));
  shell(
      "sed -i 's|files/gen.sh|../echo.sh|' p/problem.xml; sed -i 's/gen 3/echo 3/' p/problem.xml");
  EXPECT_THAT(refusal("judge run p"), HasSubstr("is not a file within p"));
}

TEST_F(Scoring, HydroAndLuoguHaveTheirOwnLimitsAndScores) {
  write_tests("h/1-1 h/1-2 h/2-1", ".in", ".out");
  write("h/config.yaml", "time: 500ms\n");
  EXPECT_EQ(scores("h --solution upto2.sh"), "WA 50/100: subtask 1 AC 50, subtask 2 WA 0");
  write("h/config.yaml",
        "subtasks:\n- {id: 1, type: sum, cases: [{input: 1-1.in, output: 1-1.out}, {input: 2-1.in, "
        "output: 2-1.out}]}\n"
        "- {id: 2, score: 25, if: [1], time: 50, cases: [{input: 1-2.in, output: 1-2.out}]}\n");
  EXPECT_EQ(scores("upto2.sh --tests h"), "WA 37/100: subtask 1 WA 37, subtask 2 - 0");
  write("slow.sh", "read n; [ $n = 2 ] && while :; do :; done; echo $n");
  EXPECT_THAT(run("h --solution slow.sh").back().message, HasSubstr("50 ms"));
  write("h/config.yaml", "checker_type: syzoj\n");
  EXPECT_THAT(refusal("judge run h --solution echo.sh"),
              HasSubstr("does not do Hydro's 'syzoj' checkers"));

  write_tests("l/a1 l/a2 l/a3", ".in", ".out");
  write("l/config.yml", "a1.in: {score: 10}\na3.out: {timeLimit: 2000, subtaskId: 1}\n");
  EXPECT_EQ(scores("l --solution upto2.sh"), "WA 55/100: subtask 0 AC 55, subtask 1 WA 0");
  write("l/config.yml",
        "a1.in: {score: 40}\na2.in: {score: 60, subtaskId: 1}\na3.in: {score: 60, subtaskId: 1}\n");
  EXPECT_EQ(scores("l --solution upto2.sh"), "WA 40/100: subtask 0 AC 40, subtask 1 WA 0");
}

TEST_F(Scoring, CphTestsAreFoundBesideTheSource) {
  write("echo.sh", "cat");
  write(
      ".cph/.echo.sh_0123456789abcdef0123456789abcdef.prob",
      R"({"timeLimit":3000,"memoryLimit":64,"tests":[{"input":"1\n","output":"1"},{"input":"2","output":"3"}]})");
  EXPECT_EQ(verdicts("echo.sh"), "AC WA");
}

TEST_F(Scoring, AZipIsReadAsAFolderAndStaysInTheCache) {
  write_tests("t/1 t/2 t/3");
  const auto zip = [&](const std::string& lines) {
    write("zip.py", "import zipfile\nz = zipfile.ZipFile('t.zip', 'w', zipfile.ZIP_DEFLATED)\n" +
                        lines + "\nz.close()");
    ASSERT_EQ(shell("rm -f t.zip; python3 zip.py").status, 0);
  };
  zip("for n in '1.in 1.ans 3.in 3.ans'.split(): z.write('t/' + n, 'wrap\\\\deep\\\\' + "
      "n)\nz.writestr('__MACOSX/wrap/2.in', '')");
  EXPECT_EQ(verdicts("upto2.sh --tests t.zip"), "AC WA");
  EXPECT_EQ(names("t.zip --solution echo.sh"), "1 3");
  zip("for p in 'ab':\n for n, t in [('problem.yaml', ''), ('1.in', '1'), ('1.ans', '1'), "
      "('main.c', '#include \"m.h\"'),"
      " ('m.h', 'int puts(const char*); int main() { puts(\"1\"); }')]: "
      "z.writestr(f'contest/{p}/{n}', t)");
  EXPECT_EQ(verdicts("t.zip"), "AC AC");
  EXPECT_EQ(verdicts("t.zip/b --solution echo.sh"), "AC");
  EXPECT_THAT(refusal("judge run t.zip --solution echo.sh"),
              HasSubstr("name one: t.zip/a, t.zip/b"));
  const std::pair<const char*, const char*> bad[] = {
      {"z.writestr('../../1.in', '')", "would land outside"},
      {"z.writestr(zipfile.ZipInfo('/1.in'), '')", "would land outside"},
      {"i = zipfile.ZipInfo('1.in'); i.external_attr = 0o120777 << 16; z.writestr(i, '../../x')",
       "leads outside"},
      {"z.writestr('1.in', ''); z.filelist[0].file_size = 1 << 40", "more than 4"},
      {"z.writestr('1.in', 'abc'); z.filelist[0].CRC = 1", "1.in is damaged"}};
  for (const auto& [lines, message] : bad) {
    zip(lines);
    EXPECT_THAT(refusal("judge run echo.sh --tests t.zip"), HasSubstr(message));
  }
}

TEST_F(Scoring, UpdateWritesAnswersAndPinsWithoutLosingComments) {
  write("p/tests/1.in", "1\n");
  write("p/reference.sh", "cat");
  write("p/p.sh", "cat");
  write("p/validator.sh", "test $(cat) -lt 100");
  write("p/generators/gen.sh", "echo $2");
  write("p/wrong/zero.sh", "echo 0");
  write("p/problem.yaml",
        "# Top\r\ngenerated:\r\n  a: gen -n 2  # plain\r\n  b: {command: gen -n 3} # {flow}\r\n  "
        "c:\r\n    command: gen -n 4\r\n"
        "  d: {xxh64: 00, command: gen -n 5}\r\nwrong:\r\n  zero.sh: WA or TLE\r\n");
  EXPECT_THAT(
      shell("judge update p").out,
      AllOf(HasSubstr("Wrote p/tests/1.ans"), HasSubstr("generated/d, whose input has changed")));
  EXPECT_EQ(read("p/tests/1.ans"), "1\n");
  EXPECT_EQ(shell("sed -E 's/[0-9a-f]{16}/H/' p/problem.yaml").out,
            "# Top\r\ngenerated:\r\n  a: {command: gen -n 2, xxh64: H}  # plain\r\n  b: {command: "
            "gen -n 3, xxh64: H} # {flow}\r\n"
            "  c:\r\n    command: gen -n 4\r\n    xxh64: H\r\n  d: {xxh64: H, command: gen -n "
            "5}\r\nwrong:\r\n  zero.sh: WA or TLE\r\n");
  EXPECT_EQ(shell("judge verify p").status, 0);
  EXPECT_EQ(shell("judge update p").out, "p is up to date\n");
  write("p/tests/2.in", "100\n");
  EXPECT_THAT(refusal("judge update p"), HasSubstr("2 is not a valid input"));
  EXPECT_FALSE(exists("p/tests/2.ans"));
}

TEST_F(Scoring, AnExportGivesTheSameScoresAndReplacesOnlyItself) {
  write_tests("p/tests/sample p/tests/a p/tests/b1 p/tests/b2 p/tests/c");
  write("p/p.py", "print(input())");
  write("p/wrong/near.py", "n = int(input()); print(n + (n == 3))");
  write("p/validator.py", "import sys; assert int(input()) <= int((sys.argv + [9])[1])");
  write("p/checker.py",
        "import sys\nout, ans = (open(f, errors='replace').read().split() for f in sys.argv[2:4])\n"
        "if out == [str(int(ans[0]) + 1)]: print('points 0.5', file=sys.stderr); "
        "sys.exit(7)\nsys.exit(out != ans)");
  write("p/problem.yaml",
        "author: The Jury\nlicense: cc0\nwrong: {near.py: 50}\ngroups:\n  a: {points: 20, "
        "validator_arguments: 2}\n"
        "  b: {points: 40, scoring: sum, needs: a}\n  c: {points: 40, needs: b}\n");
  EXPECT_EQ(shell("judge verify p").status, 0);
  for (const std::string name : {"out", "out", "out.zip", "out.zip"}) {
    ASSERT_EQ(shell("judge export p " + name).status, 0);
    EXPECT_THAT(scores(name + "/submissions/partially_accepted/near.py"), HasSubstr(" 50/100"));
  }
  EXPECT_EQ(shell("judge verify out.zip").status, 0);
  EXPECT_THAT(read("out/problem.yaml"),
              AllOf(HasSubstr("author: \"The Jury\""), HasSubstr("license: \"cc0\"")));
  write("over.py", "print(int(input()) + 1)");
  shell("cp -r out over; sed -i 's/points 0.5/points 25/' over/output_validators/checker/main.py");
  EXPECT_THAT(scores("over --solution over.py"), testing::StartsWith("JE"));
  write("out/notes.txt", "mine");
  EXPECT_THAT(refusal("judge export p out"), HasSubstr("is not replaced"));
  EXPECT_EQ(read("out/notes.txt"), "mine");
  write("p/tests/a.in", "3\n");
  EXPECT_THAT(refusal("judge export p other"), HasSubstr("a is not a valid input"));
}

}  // namespace
}  // namespace wavefront
