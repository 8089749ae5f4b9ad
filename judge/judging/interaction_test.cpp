#include "judge/sandbox/permissions.h"
#include "judge/testing/fixture.h"

namespace wavefront {
namespace {

class Interactive : public Judge {
 protected:
  void SetUp() override {
    Judge::SetUp();
    write("1.in", "21\n");
    write_c(
        "ask.c",
        R"(int n, reply; fscanf(fopen(argv[1], "r"), "%d", &n); printf("%d\n", n); fflush(stdout);
        if (scanf("%d", &reply) != 1) return fputs("no reply", stderr), 2;
        fprintf(fopen(argv[2], "w"), "%d", reply);
        return reply == 2 * n ? 0 : (fputs("not the double", stderr), 1);)");
  }

  Entry play(const std::string& body, const std::string& options = "") {
    write_c("a.c", "int n; scanf(\"%d\", &n);" + body);
    return run_one("a.c --interactor ask.c --time-limit 300ms " + options);
  }
};

TEST_F(Interactive, AcceptsAndRejects) {
  EXPECT_EQ(play(R"(printf("%d\n", 2 * n);)").verdict, "AC");
  EXPECT_EQ(play(R"(puts("5");)").message, "not the double");
  EXPECT_THAT(shell("judge run a.c --interactor ask.c").out,
              AllOf(HasSubstr("interactor: 21\n"), HasSubstr("solution: 5\n")));
  EXPECT_EQ(play("").message, "no reply");
}

TEST_F(Interactive, ARejectionComesBeforeALaterCrashEveryTime) {
  shell("for i in $(seq 100); do echo 21 >$i.in; done");
  for (const std::string before_crash : {"", "getchar(); getchar();"}) {
    write_c("a.c",
            R"(int n; scanf("%d", &n); puts("5"); fflush(stdout);)" + before_crash + "abort();");
    EXPECT_THAT(shell("judge run a.c --interactor ask.c").out, HasSubstr("Failed: 100 WA"));
  }
  shell("for i in $(seq 2 100); do rm $i.in; done");
  EXPECT_EQ(play(R"(puts("5"); fflush(stdout); for (;;);)").verdict, "WA");
}

TEST_F(Interactive, TheSolutionsOwnFailureStands) {
  EXPECT_EQ(play("abort();").verdict, "RE");
  EXPECT_EQ(play("for (;;);").verdict, "TLE");
  EXPECT_EQ(play(R"(puts("42"); return 1;)").verdict, "RE");
  EXPECT_EQ(play(R"(puts("42"); fclose(stdout); for (;;);)").verdict, "TLE");
}

TEST_F(Interactive, ClosingItsOutputDoesNotHideHowTheSolutionEnds) {
  EXPECT_EQ(play("fclose(stdout); usleep(300000); abort();").verdict, "RE");
  EXPECT_EQ(play("fclose(stdout); pause();").verdict, "TLE");
  EXPECT_EQ(play("fclose(stdout); usleep(300000);").verdict, "WA");
}

TEST_F(Interactive, EndlessQueriesAreTleThoughTheInteractorSleepsForEach) {
  write_c("ask.c",
          R"(for (int n; puts("1"), fflush(stdout), scanf("%d", &n) == 1;) usleep(1000);)");
  const Entry entry = play(R"(for (;;) puts("1"), fflush(stdout), scanf("%d", &n);)");
  EXPECT_EQ(entry.verdict, "TLE");
  EXPECT_THAT(entry.message, AllOf(HasSubstr("wall-clock"), Not(HasSubstr("flush"))));
  EXPECT_EQ(play(R"(for (;;) puts("1"), fflush(stdout);)").verdict, "TLE");  // It never listens.
}

TEST_F(Interactive, ManyQuickExchangesAreNotIdleness) {
  write_c("ask.c",
          R"(for (int i = 30000, n; printf("%d\n", i), fflush(stdout), i--;) scanf("%d", &n);)");
  write_c("a.c", R"(for (int n; scanf("%d", &n), n;) puts("1"), fflush(stdout);)");
  EXPECT_EQ(verdicts("a.c --interactor ask.c --time-limit 5s"), "AC");
}

TEST_F(Interactive, TheSolutionCannotReadTheHiddenInput) {
  const std::string peek = "open(\"" + (folder_ / "1.in").native() + "\", O_RDONLY)";
  if (!sandbox_gaps().empty()) GTEST_SKIP() << sandbox_gaps();
  EXPECT_THAT(play("printf(\"%d\\n\", " + peek + " < 0 ? 0 : 42);").message,
              HasSubstr("denied reading 1.in"));
}

TEST_F(Interactive, AForgottenFlushIsPointedOut) {
  const Entry entry = play(R"(puts("42"); scanf("%d", &n);)");
  EXPECT_EQ(entry.verdict, "TLE");
  EXPECT_THAT(entry.message, HasSubstr("forgotten to flush"));
  EXPECT_THAT(play("for (;;);").message, Not(HasSubstr("flush")));
  shell("for i in $(seq 12); do echo 21 >$i.in; done");
  write_c("a.c", "for (;;) getchar();");
  for (const Entry& each : run("a.c --interactor ask.c --time-limit 300ms -j12"))
    EXPECT_THAT(each.message, HasSubstr("flush"));
}

TEST_F(Interactive, MoreThanAPipesWorthMayStayUnread) {
  EXPECT_EQ(play(R"(printf("42\n%10000000s", "");)", "--output-limit 20M").verdict, "AC");
  write_c("ask.c", R"(printf("21\n%10000000s", "");)");
  EXPECT_EQ(play("").verdict, "AC");
}

TEST_F(Interactive, TheInteractorsTimeAndFaultsAreItsOwn) {
  write_c("ask.c", R"(while (clock() < CLOCKS_PER_SEC * 1.5); puts("1");)");
  EXPECT_EQ(play("").verdict, "AC");
  write_c("ask.c", "abort();");
  EXPECT_EQ(play("abort();").verdict, "JE");
}

TEST_F(Interactive, ACheckerReadsTheInteractorsResult) {
  write("check.sh", "cmp \"$2\" \"$3\"");
  write("1.ans", "42");
  EXPECT_EQ(play(R"(puts("42");)", "--checker check.sh").verdict, "AC");
  write("1.ans", "43");
  EXPECT_EQ(play(R"(puts("42");)", "--checker check.sh").verdict, "WA");
}

TEST_F(Interactive, InAnIcpcPackage) {
  write_package("problem_format_version: 2025-09\ntype: interactive\nlimits: {time_limit: 5}");
  write("pkg/output_validator/talk.sh",
        R"sh(cat "$1"; read sum; [ "$sum" = "$(cat "$2")" ] && exit 42; exit 43)sh");
  EXPECT_EQ(verdicts("pkg"), "AC AC");
  EXPECT_EQ(verdicts("pkg --command 'echo 3'"), "AC WA");
}

TEST_F(Judge, ALongQuickInteractionKeepsItsVerdictsAndItsTranscript) {
  write("1.in", "");
  write_c("interactor.c",
          R"(for (long i = 0, x; i < 5000; ++i) { printf("%ld\n", i); fflush(stdout);
    if (scanf("%ld", &x) != 1 || x != i) return 1; } puts("-1");)");
  const auto report = [&](const std::string& at_4000) {
    write_c("a.c",
            R"(for (long x; scanf("%ld", &x) == 1 && x >= 0; fflush(stdout)) { if (x == 4000) {)" +
                at_4000 + R"(} printf("%ld\n", x); })");
    return shell("judge run a.c --interactor interactor.c --time-limit 500ms --no-explain").out;
  };
  EXPECT_THAT(report(""), HasSubstr("Accepted"));
  EXPECT_THAT(report("x = 7;"),
              AllOf(HasSubstr("WA 1"), HasSubstr("interactor: 4000\n      solution: 7")));
  EXPECT_THAT(report("abort();"), HasSubstr("RE 1"));
  EXPECT_THAT(report("printf(\"4000\\n\"); scanf(\"%ld\", &x);"), HasSubstr("forgotten to flush"));
}

}  // namespace
}  // namespace wavefront
