#include "judge/testing/fixture.h"

namespace wavefront {
namespace {

class Verify : public Judge {
 protected:
  void SetUp() override {
    Judge::SetUp();
    write("p/p.sh", "read n; echo $((2 * n))");
    write("p/reference.sh", "read n; echo $((n + n))");
    write("p/generator.sh", "echo $1");
    write("p/validator.sh", "grep -qx '[0-9]*' || { echo not a number >&2; exit 1; }");
    write("p/wrong/square.sh", "read n; echo $((n * n))");
    write("p/tests/two.in", "2\n");
    write("p/tests/two.ans", "4\n");
    write("p/problem.yaml",
          "time_limit: 500ms\ngenerated:\n  seven: {seed: 7, xxh64: e335171f0cac4a71}\nwrong:\n  "
          "square.sh: WA\n");
  }

  std::string unsound(const std::string& change, const std::string& target = "p") {
    const Finished finished = shell("cp -r " + target + " changed; cd changed; " + change +
                                    "; cd ..; judge verify changed");
    remove_tree(folder_ / "changed");
    EXPECT_EQ(finished.status, 1) << change << '\n' << finished.out << finished.err;
    return finished.out;
  }
};

TEST_F(Verify, ShowsWhichTestCaughtWhichMistake) {
  const Finished finished = shell("judge verify p");
  EXPECT_EQ(finished.status, 0) << finished.out;
  EXPECT_THAT(finished.out, HasSubstr("WA, caught by generated/seven"));
}

TEST_F(Verify, FailsForEachKindOfFlaw) {
  shell("mv p/p.sh p/solution.sh");
  EXPECT_THAT(unsound("echo ' 2' >tests/two.in"), HasSubstr("is invalid: not a number"));
  EXPECT_THAT(unsound("rm validator.sh"), HasSubstr("no validator"));
  EXPECT_THAT(unsound("echo 'echo 8' >generator.sh"), HasSubstr("not e335171f0cac4a71"));
  EXPECT_THAT(unsound("sed -i 's/, xxh64.*/}/' problem.yaml"),
              HasSubstr("entry xxh64: e335171f0cac4a71"));
  EXPECT_THAT(unsound("echo 'echo 4' >solution.sh"), HasSubstr("got WA on generated/seven"));
  EXPECT_THAT(unsound("echo 'echo 14' >reference.sh"), HasSubstr("got WA on two"));
  EXPECT_THAT(unsound("cp solution.sh wrong/square.sh"), HasSubstr("no test catches it"));
  EXPECT_THAT(unsound("echo 'exit 1' >wrong/square.sh"), HasSubstr("but got RE"));
  EXPECT_THAT(unsound("touch tests/lost.ans"), HasSubstr("has no input"));
  EXPECT_THAT(unsound("echo 'grep -qx [0-9]* $2' >checker.sh; echo garbage >tests/two.ans"),
              HasSubstr("rejects its answer file"));
  EXPECT_THAT(unsound("touch wrong/new.sh"), HasSubstr("has no verdict"));
  EXPECT_THAT(unsound("echo 'head -1 $2 | cmp - $3' >checker.sh"),
              HasSubstr("accepts an answer with a word added"));
}

TEST_F(Verify, TooSlowMeansByAWideMargin) {
  write_c(
      "p/wrong/slow.c",
      R"(int n; scanf("%d", &n); while (clock() < CLOCKS_PER_SEC * 0.6); printf("%d", 2 * n);)");
  shell("mv p/p.sh p/solution.sh; echo '  slow.c: TLE' >>p/problem.yaml");
  EXPECT_THAT(unsound("true"), HasSubstr("only narrowly"));
  EXPECT_EQ(shell("judge verify p --time-limit 200ms").status, 0);
}

TEST_F(Verify, HoldsAPackagesSubmissionsToTheirFolders) {
  write_package("problem_format_version: 2025-09\nlimits: {time_limit: 5, memory: 64}");
  write("pkg/submissions/wrong_answer/three.sh", "echo 3");
  write_c("pkg/submissions/run_time_error/hog/main.c",
          "memset(block, argc, sizeof block); return block[argc] - 1;", "char block[99 << 20];");
  write("pkg/data/invalid_input/word.in", "word\n");
  const Finished finished = shell("judge verify pkg");
  EXPECT_EQ(finished.status, 0) << finished.out;
  EXPECT_THAT(finished.out, HasSubstr("MLE, caught by sample/1"));
  EXPECT_THAT(unsound("mv submissions/{wrong_answer,accepted}/three.sh", "pkg"),
              HasSubstr("got WA on secret/group/2"));
  EXPECT_THAT(unsound("echo 1 2 >data/invalid_input/word.in", "pkg"), HasSubstr("not rejected"));
  EXPECT_THAT(unsound("echo '\"wrong_answer/*.{sh,py}\": {secret: {permitted: [AC]}}' "
                      ">submissions/submissions.yaml",
                      "pkg"),
              HasSubstr("should get only AC"));
}

TEST_F(Verify, JudgesTheSolutionsUnderAccepted) {
  shell("mv p/p.sh p/solution.sh");
  EXPECT_THAT(unsound("mkdir accepted; echo 'print(4)' >accepted/broken.py"),
              testing::ContainsRegex("accepted/broken.py +should get only AC"));
}

TEST_F(Verify, APackagesInputIsValidatedAsItIsStored) {
  write_package("problem_format_version: 2025-09\nlimits: {time_limit: 5}");
  EXPECT_THAT(unsound("printf '20 22\\r\\n' >data/secret/group/2.in", "pkg"),
              testing::ContainsRegex("secret/group/2 +is invalid"));
  write("pkg/data/invalid_input/windows.in", "1 2\r\n");
  EXPECT_EQ(shell("judge verify pkg").status, 0);
}

TEST_F(Verify, APackagesProgramsGetWhatTheFormatPromises) {
  write_package("problem_format_version: 2025-09\nlimits: {time_limit: 5}");
  remove_tree(folder_ / "pkg/data/sample");
  write("pkg/data/secret/group/2.yaml", "{args: [own], input_validator_args: [common]}");
  write("pkg/data/secret/group/2.files/given.txt", "1");
  write("pkg/input_validators/more/main.sh",
        R"([ "$(cat given.txt bounds.txt) $*" = "12 common own" ] && exit 42)");
  write("pkg/input_validators/more/bounds.txt", "2");
  write("pkg/submissions/accepted/table/main.sh", "cat table.txt");
  write("pkg/submissions/accepted/table/table.txt", "42");
  write("pkg/submissions/accepted/bisect.py", "print(42)");
  write("pkg/submissions/accepted/alone.py",
        "from bisect import bisect\nprint(41 + bisect([0], 1))");
  const Finished finished = shell("judge verify pkg");
  EXPECT_EQ(finished.status, 0) << finished.out;
  EXPECT_THAT(finished.out, Not(HasSubstr("skipped")));
}

TEST_F(Verify, AMessageMayStandAnywhereInTheFeedback) {
  write_package("problem_format_version: 2025-09\nlimits: {time_limit: 5}");
  write("pkg/output_validator/check.sh",
        "cmp -s - $2 && exit 42; { seq 500; echo too small; seq 500; } >$3/judgemessage.txt; exit "
        "43");
  write("pkg/submissions/wrong_answer/three.sh", "echo 3");
  write("pkg/submissions/submissions.yaml", "wrong_answer: {message: too small}");
  EXPECT_EQ(shell("judge verify pkg").status, 0);
  EXPECT_THAT(unsound("sed -i s/small/large/ submissions/submissions.yaml", "pkg"),
              HasSubstr("no test's message contains 'too large'"));
}

TEST_F(Verify, RemembersResultsUntilWhatTheyRestOnChanges) {
  preamble_ = "export XDG_CACHE_HOME=$root/cache";
  const auto remembered = [&](const std::string& option = "") {
    return shell("judge verify p " + option +
                 " | grep remembered | awk '{ print $2 }' | sort | xargs")
        .out;
  };
  EXPECT_EQ(remembered(), "\n");
  EXPECT_EQ(remembered(), "inputs p.sh reference.sh wrong/square.sh\n");
  shell("sed -i '1i # edited' p/wrong/square.sh p/validator.sh");
  EXPECT_EQ(remembered(), "p.sh reference.sh\n");
  EXPECT_EQ(remembered("--fresh"), "\n");
  EXPECT_EQ(remembered("--time-limit 3s"), "inputs\n");
  EXPECT_THAT(shell("judge run p --json -").out, Not(HasSubstr("remembered")));
}

TEST_F(Verify, WarnsOfATimeLimitThatIsClose) {
  write_c("p/accepted/close.c",
          R"(long n; scanf("%ld", &n); while (clock() < 300000) {} printf("%ld\n", 2 * n);)");
  const Finished verified = shell("judge verify p");
  EXPECT_EQ(verified.status, 0);
  EXPECT_THAT(verified.out, testing::ContainsRegex(
                                "warning +time limit +accepted/close.c needs .* would be safer"));
}

TEST_F(Verify, LargeTestsWaitOnceAWrongSolutionIsCaught) {
  write("p/tests/a.in", "3\n");
  write("p/tests/a.ans", "6\n");
  write("p/tests/large.in", "5\n" + std::string(100'000, '1') + '\n');
  write("p/tests/large.ans", "10\n");
  write("p/wrong/square.sh", "read n; [ $n != 5 ] && echo $((n * n))");
  EXPECT_EQ(shell("judge verify p").status, 0);
  EXPECT_THAT(shell("judge verify p --every-test").out, HasSubstr("but got RE on large"));
}

TEST_F(Verify, NoticesAChangeOfAFileThatAProgramHasRead) {
  write("p/generator.sh", "cat $(dirname $0)/data/$1");
  write("p/data/7", "7\n");
  write("p/validator.sh", "test $(cat) -le $(cat $(dirname $0)/data/most)");
  write("p/data/most", "9\n");
  EXPECT_EQ(shell("judge verify p").status, 0);
  EXPECT_THAT(unsound("echo 8 >data/7"), HasSubstr("has the hash"));
  EXPECT_THAT(unsound("echo 5 >data/most"), HasSubstr("is invalid"));
}

}  // namespace
}  // namespace wavefront
