#include "judge/testing/fixture.h"

namespace wavefront {
namespace {

TEST_F(Judge, FindsTestsInEveryLayout) {
  const std::tuple<const char*, const char*, const char*> layouts[] = {
      {"x.in", "x.ans", "x"},    {"x.in", "x.out", "x"},
      {"x.in1", "x.ans1", "x1"}, {"x.in1", "x.out1", "x1"},
      {"X.IN", "X.OUT", "X"},    {"input1.txt", "output1.txt", "input1"},
      {"in/x", "out/x", "in/x"}, {"in/x.txt", "out/x.txt", "in/x"}};
  for (const std::string place : {"p/", "p/test/", "p/tests/"}) {
    for (const auto& [input, answer, name] : layouts) {
      remove_tree(folder_ / "p");
      write("p/a.sh", "cat");
      write(place + input, "same");
      write(place + answer, "same");
      const Entry entry = run_one("p/a.sh");
      EXPECT_EQ(entry.name + ' ' + entry.verdict, std::string(name) + " AC") << place << input;
    }
  }
}

TEST_F(Judge, TestsComeInNaturalOrderWhateverTheJobs) {
  shell("mkdir -p t/deep; for n in 10 2 1 deep/3; do touch t/$n.in t/$n.ans; done");
  EXPECT_EQ(names("--command cat --tests t -j4"), "1 2 10 deep/3");
}

TEST_F(Judge, SourcesThatShareAFolderKeepToTheirOwnTests) {
  shell("touch a.sh b.sh {a1,a2,b1}.{in,ans}");
  EXPECT_EQ(names("a.sh"), "a1 a2");
  EXPECT_EQ(names("b.sh"), "b1");
  EXPECT_THAT(shell("judge run b.sh").err, HasSubstr("left out 2 tests"));
  shell("rm *; touch 1.sh 2.sh test.sh {1,2,test1}.{in,ans}");
  EXPECT_EQ(names("1.sh"), "1 2 test1");
}

TEST_F(Judge, AnInputWithoutAnAnswerIsNeverAccepted) {
  shell("touch a.in a.sh check.sh; cp /bin/true a.out");
  for (const char* options : {"", "--checker check.sh"}) {
    const Entry entry = run_one(std::string("a.sh ") + options);
    EXPECT_EQ(entry.verdict, "JE");
    EXPECT_THAT(entry.message, HasSubstr("a.ans is missing"));
  }
}

TEST_F(Judge, NoTestsIsAnError) {
  write("a.sh", "");
  EXPECT_THAT(refusal("judge run a.sh"), HasSubstr("no tests"));
  EXPECT_THAT(refusal("judge run a.sh --tests nowhere"), HasSubstr("nowhere"));
}

TEST_F(Judge, AFolderGivesItsOwnRules) {
  write("p/p.sh", "echo 1.001");
  write("p/tests/1.in", "");
  write("p/tests/1.ans", "1");
  write("p/problem.yaml",
        "\xEF\xBB\xBF"
        "format: 1\r\ntolerance: 1e-2\r\n");
  EXPECT_EQ(verdicts("p"), "AC");
  EXPECT_EQ(verdicts("p/p.sh"), "AC");
  EXPECT_EQ(verdicts("--solution p/p.sh --tests p/tests"), "AC");
  EXPECT_EQ(verdicts("p --tolerance 1e-6"), "WA");
}

TEST_F(Judge, ABadProblemFileIsNamedWithItsLine) {
  write_sum();
  const std::pair<const char*, const char*> cases[] = {
      {"title: x\ntime_limt: 1s",
       "problem.yaml:2: time_limt: unknown key; did you mean 'time_limit'?"},
      {"title: [x", "not valid YAML"},
      {"wrong:\n\ta.c: WA\n\tb.c: WA", "not tabs"},
      {"time_limit: fast", "problem.yaml:1: time_limit: 'fast' is not a time"},
      {"title: a\ntitle: b", "problem.yaml:2: title: given twice"},
      {"just words", "expected lines of the form"},
      {"checker: gone.cpp", "cannot read gone.cpp"},
      {"format: 2", "newer judge"}};
  for (const auto& [text, message] : cases) {
    write("problem.yaml", text);
    EXPECT_THAT(refusal("judge run sum.c"), HasSubstr(message));
  }
}

TEST_F(Judge, NeitherTheSolutionNorABackupIsTakenForAChecker) {
  shell("mkdir checker; cd checker; touch problem.yaml checker.sh 1.in; echo 3 >1.ans");
  EXPECT_EQ(verdicts("checker"), "WA");
  shell("mv checker p; cd p; mv checker.sh p.sh; touch checker.sh~ checker.bak");
  EXPECT_EQ(verdicts("p"), "WA");
  write("p/checker.sh", "! grep -q . \"$2\"");
  EXPECT_THAT(shell("judge run p").out, AllOf(HasSubstr("checker.sh"), HasSubstr("Accepted")));
}

TEST_F(Judge, NoTestLikeFileIsDroppedSilently) {
  shell("touch a.sh {,ex_}{input,output}1.txt in7.txt output9.txt lost.ans in.txt out.txt");
  shell("mkdir samples; touch samples/1.{in,ans}");
  EXPECT_EQ(names("a.sh"), "ex_input1 input1");
  const std::string notes = shell("judge run a.sh").err;
  for (const char* name : {"in7.txt", "output9.txt", "lost.ans", "in.txt", "--tests: samples"})
    EXPECT_THAT(notes, HasSubstr(name));
}

TEST_F(Judge, AFolderOfInputsGoesWithAFolderOfAnswers) {
  shell("mkdir -p {input,output}/big; echo cat >a.sh");
  shell("echo 1 | tee input/{,big/}input00.txt output/{,big/}output00.txt");
  EXPECT_EQ(names("a.sh"), "input/big/input00 input/input00");
  EXPECT_EQ(verdicts("a.sh"), "AC AC");
}

TEST_F(Judge, ASavedCounterexampleBelongsToNoScriptOfThatName) {
  shell("touch a.py stress.py {a1,1,stress}.{in,ans}");
  EXPECT_EQ(names("a.py"), "1 a1 stress");
}

TEST_F(Judge, LinksThatLeadBackAreNotFollowed) {
  shell(
      "mkdir tests; touch a.sh tests/1.{in,ans}; ln -s . tests/a; ln -s . tests/b; ln -s .. "
      "tests/c");
  EXPECT_EQ(names("a.sh"), "1");
  write_package("");
  shell("ln -s . pkg/data/secret/a; ln -s . pkg/data/secret/b");
  EXPECT_EQ(names("pkg --time-limit 5s"), "sample/1 secret/group/2");
}

TEST_F(Judge, AnotherJudgesSettingsAreNeverPassedOver) {
  shell("mkdir tests; touch a.sh tests/1.{in,ans}");
  for (const std::string file :
       {"data.yml", "tests/config.ini", "init.yml", "tests/problem.conf"}) {
    write(file, "time: 500ms\n");
    EXPECT_THAT(refusal("judge run a.sh"), HasSubstr(file));
    const Finished stated = shell("judge run a.sh --time-limit 5s");
    EXPECT_EQ(stated.status, 0);
    EXPECT_THAT(stated.err, HasSubstr(file));
    remove_tree(folder_ / file);
  }
  write("config.yaml", "theme: dark\n");
  EXPECT_EQ(verdicts("a.sh"), "AC");
}

TEST_F(Judge, TheRulesAndToolsBesideTestsAreUsedOrNamed) {
  write("a.sh", "echo 3.01");
  write("data/add/1.in", "1");
  write("data/add/1.ans", "3");
  write("data/add/checker.py", "");
  EXPECT_THAT(shell("judge run a.sh --tests data/add").err, HasSubstr("data/add/checker.py"));
  shell("rm data/add/checker.py");
  write("data/add/problem.yaml", "tolerance: 0.1");
  EXPECT_EQ(verdicts("a.sh --tests data/add"), "AC");
  write("problem.yaml", "");
  EXPECT_THAT(shell("judge run a.sh --tests data/add").err, HasSubstr("data/add/problem.yaml"));
}

TEST_F(Judge, NoTargetMeansThisFolder) {
  write_sum();
  write("gen.py", "");
  EXPECT_EQ(run_one("").solution, "sum.c");
  write("other.sh", "");
  EXPECT_THAT(refusal("judge run"), HasSubstr("name one: other.sh, sum.c"));
  shell("mv other.sh solution.sh; touch problem.yaml");
  EXPECT_EQ(verdicts(""), "WA");
  EXPECT_THAT(shell("judge verify").out, HasSubstr("solution.sh"));
  EXPECT_THAT(shell("judge list").out, HasSubstr("weighted_maze"));
}

// A file of format 1 has to open for good, so these keys never change.
TEST_F(Judge, AProblemFileOfFormat1OpensWithEveryKey) {
  write("p/problem.yaml", R"(format: 1
title: Twice
url: https://example.org/twice
time_limit: 3s
memory_limit: 128M
output_limit: 1M
compare: lines
tolerance: 1e-6
input_file: twice.in
output_file: twice.out
checker: tools/check.sh
convention: icpc
generator: tools/make.sh
reference: tools/slow.sh
validator: tools/valid.sh
online_judges: {poj: 1, uva: 2, zoj: 3, hdu: 4, boj: 5, csp: 6, acwing: 7}
submit_as: q
generated:
  seven: {seed: 7, size: 1, shape: plain, xxh64: e335171f0cac4a71}
wrong:
  square.sh: WA
)");
  write("p/p.sh", "read n <twice.in; echo $((2 * n)) >twice.out");
  write("p/wrong/square.sh", "read n <twice.in; echo $((n * n)) >twice.out");
  write("p/tools/slow.sh", read("p/p.sh"));
  write("p/tools/make.sh", "echo $1");
  write("p/tools/valid.sh", "grep -qx '[0-9]*'");
  write("p/tools/check.sh", "cmp -s - $2 && exit 42; exit 43");
  write("p/tests/1.in", "2\n");
  write("p/tests/1.ans", "4\n");
  EXPECT_THAT(shell("judge verify p").out,
              AllOf(HasSubstr("WA, caught by generated/seven"), HasSubstr("Sound")));
  EXPECT_THAT(shell("judge run p").out, HasSubstr("3 s, 128 MiB"));

  write("q/problem.yaml", "format: 1\ninteractor: ask.sh\n");
  write("q/ask.sh", "read reply; [ $reply = hello ]");
  write("q/1.in", "");
  EXPECT_EQ(verdicts("q --command 'echo hello'") + verdicts("q --command 'echo bye'"), "ACWA");
}

TEST_F(Judge, EveryUnusedFileAmongTestsIsNamed) {
  shell(
      "mkdir -p tests/t1 checker; touch a.sh problem.yaml {solution,main}.sh; cd tests; "
      "touch t1/A.{INP,OUT} 2.in.gz 5.dat README.md problem.yaml");
  EXPECT_EQ(names(""), "t1/A.INP");
  const std::string notes = shell("judge run").err;
  for (const char* name : {"2.in.gz", "5.dat", "tests/problem.yaml", ": checker\n", ": main.sh\n"})
    EXPECT_THAT(notes, HasSubstr(name));
  EXPECT_THAT(notes, Not(HasSubstr("README")));
}

TEST_F(Judge, TestsWithoutASolutionNeverMeanTheSuite) {
  shell("touch a.zig 1.in 1.ans");
  EXPECT_THAT(refusal("judge run"), HasSubstr("no solution in a known language"));
  write("brute.sh", "");
  EXPECT_EQ(run_one("").solution, "brute.sh");
}

}  // namespace
}  // namespace wavefront
