#include "judge/base/text.h"
#include "judge/testing/fixture.h"

namespace wavefront {
namespace {

// The largest of a list. The solution takes that to be 0 at least.
class Described : public Judge {
 protected:
  void SetUp() override {
    Judge::SetUp();
    write_largest("a.c", "0");
    write_largest("slow.c", "-2000000000");
    write("1.in", "3\n4 -1 4\n");
    write("1.ans", "4\n");
  }

  void write_largest(const std::string& name, const std::string& start,
                     const std::string& each = "") {
    write_c(name, "int n, x, best = " + start +
                      R"(; scanf("%d", &n); for (int i = 0; i < n; ++i) { scanf("%d", &x); )" +
                      each + R"( if (x > best) best = x; } printf("%d\n", best);)");
  }

  Finished stress(const std::string& options) {
    return shell("judge stress a.c --seed 1 --no-explain " + options);
  }
};

TEST_F(Described, ABruteForceIsEnoughAndAGuessedFailureIsSavedOnlyOnRequest) {
  const Finished finished = stress("--reference slow.c --for 10m");
  EXPECT_EQ(finished.status, 1);
  EXPECT_THAT(finished.out,
              AllOf(HasSubstr("  a[n]: -10..10\n"), HasSubstr("input:\n    1\n    -1\n"),
                    HasSubstr("rests on the guess")));
  EXPECT_FALSE(exists("stress.in"));
  stress("--save --reference slow.c --for 10m");
  EXPECT_EQ(read("stress.in") + read("stress.ans"), "1\n-1\n-1\n");
}

TEST_F(Described, AnInputThatCrashesTheReferenceIsDiscardedOnlyIfItIsGuessed) {
  write_largest("slow.c", "0", "if (x < 0) abort();");
  EXPECT_THAT(stress("--reference slow.c --for 900ms").out, testing::ContainsRegex("No failure"));
  write("a.spec", "n: 1..5\na[n]: -9..9");
  EXPECT_THAT(stress("--reference slow.c --for 10m").err,
              AllOf(HasSubstr("slow.c was killed"), HasSubstr("The input was:")));
}

TEST_F(Described, ABruteForceThatLoopsUpToAValueIsSparedTheLargeOnes) {
  write("a.spec", "n: 1..1e18");
  write_c("slow.c",
          R"(long n; scanf("%ld", &n); for (volatile long i = 0; i < n; ++i); puts("1");)");
  write_c("a.c", R"(long n; scanf("%ld", &n); puts(n == 97 ? "0" : "1");)");
  EXPECT_EQ(stress("--reference slow.c --for 3m").status, 1);
  EXPECT_EQ(read("stress.in"), "97\n");
}

TEST_F(Described, WithNoGoodGuessItPrintsAStart) {
  write("1.in", "3\n-> A\nA B -> C\nA B C -> D\n");
  write("2.in", "2\nA -> B\nA B C D E -> C\n");
  EXPECT_THAT(
      refusal("judge stress a.c"),
      AllOf(HasSubstr("no good guess, so describe the input in a.spec"), HasSubstr("repeat n")));
  EXPECT_EQ(shell("judge describe a.c").status, 2);
}

TEST_F(Described, ShrinksAFailingTestAndKeepsItsTree) {
  write("a.spec", "n: 1..1000\ntree n");
  const std::string degrees = R"(static int d[1001]; int n, u, v, best = 0; scanf("%d", &n);
      while (--n) { scanf("%d %d", &u, &v); if (++d[u] > best) best = d[u]; if (++d[v] > best) best = d[v]; })";
  write_c("slow.c", degrees + R"(printf("%d\n", best);)");
  write_c("a.c", degrees + R"(printf("%d\n", best > 3 ? 3 : best);)");
  shell("judge generate a.c --max --seed 4 >big.txt");
  EXPECT_EQ(stress("--reference slow.c --test big.txt").status, 1);
  EXPECT_EQ(std::ranges::count(read("stress.in"), '\n'), 5);
  EXPECT_EQ(read("stress.ans"), "4\n");
}

TEST_F(Described, ARareFailureIsFoundAmongForkedRunsAndASeedRepeatsIt) {
  write("a.spec", "n: 1..30\na[n]: 1..1000");
  write_largest("a.c", "0", "if (n == 12 && x % 16 == 5 && i == 11) x = 2000;");
  stress("--reference slow.c --for 10m -j1 --save one");
  stress("--reference slow.c --for 10m -j4 --save four");
  EXPECT_THAT(read("one.in"), testing::StartsWith("12\n"));
  EXPECT_EQ(read("one.in"), read("four.in"));
}

TEST_F(Described, ForkedPythonGetsItsArgumentsAndEndsAsItWould) {
  write("gen.py", "import sys\nprint(sys.argv[1])");
  write("slow.py",
        "import atexit\nif __name__ == '__main__':\n  atexit.register(print, input())\n  exit()");
  write("b.py",
        "import threading\nn = int(input())\nthreading.Timer(0, print, [n + (n == 200)]).start()");
  EXPECT_EQ(shell("judge stress b.py --generator gen.py --reference slow.py --seed 1 --for 10m "
                  "--max-size 1 --no-explain")
                .status,
            1);
  EXPECT_EQ(read("stress.in"), "200\n");
}

TEST_F(Described, WithoutAReferenceItFindsAHiddenFaultThatOnlyALargeInputHas) {
  write("a.spec", "n: 1..100\na[n]: 6e7");
  write_c(
      "a.c",
      R"(int n, x, sum = 0; scanf("%d", &n); while (n--) scanf("%d", &x), sum += x; printf("%d\n", sum);)");
  const Finished finished = shell("judge stress a.c --for 100ms");
  EXPECT_EQ(finished.status, 1);
  EXPECT_THAT(finished.out, AllOf(HasSubstr("a build with checks finds a fault"),
                                  HasSubstr("2100000000 + 60000000 does not fit in an int")));
  EXPECT_THAT(read("stress.in"), testing::StartsWith("36\n"));
}

TEST_F(Described, WithoutAReferenceItHoldsTheLargestInputToTheLimits) {
  write("a.spec", "n: 1..1e5\na[n]: 1..9");
  EXPECT_THAT(stress("--for 50ms").out,
              testing::ContainsRegex("descending .*At worst .* of 2 s, and .* of 256 MiB"));
  write_largest("a.c", "0", "for (volatile int j = 0; j < n; ++j);");
  const Finished slow = stress("--for 50ms --time-limit 200ms");
  EXPECT_EQ(slow.status, 1);
  EXPECT_THAT(slow.out, AllOf(HasSubstr("TLE the largest input"),
                              HasSubstr("judge generate a.c --max --shape random --seed 1")));
}

TEST_F(Described, AGeneratorWinsAndTakesArguments) {
  write("a.spec", "n: 1..5");
  write("gen.sh", "echo \"$*\"");
  EXPECT_EQ(shell("judge generate a.c --generator 'gen.sh tree' --seed 7 --size 3").out,
            "7 3 tree\n");
  EXPECT_EQ(shell("judge generate a.c --generator 'gen.sh -n {size} --seed={seed}' --seed 7").out,
            "-n 10 --seed=7\n");
  EXPECT_EQ(shell("judge generate a.c --max").out, "5\n");
}

}  // namespace
}  // namespace wavefront
