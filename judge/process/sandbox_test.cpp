#include "judge/process/sandbox.h"
#include <netinet/in.h>
#include <sys/socket.h>
#include "judge/base/text.h"

#include "judge/testing/fixture.h"

namespace wavefront {
namespace {

class Confinement : public Judge {
 protected:
  void SetUp() override {
    Judge::SetUp();
    if (!sandbox_gaps().empty()) GTEST_SKIP() << sandbox_gaps();
    write("1.in", "");
    write("1.ans", "denied");
  }

  // Whether the C expression, which is negative on failure, succeeds in a judged program.
  bool can(const std::string& expression, const std::string& options = "") {
    write_c("a.c", "puts((" + expression + R"() < 0 ? "denied" : "allowed");)",
            "#include <netinet/in.h>\n#include <utime.h>\n#define MINE getenv(\"MINE\")");
    const Finished finished = shell("MINE=$PWD/mine.txt judge run a.c " + options);
    EXPECT_TRUE(finished.status == 0 || contains(finished.out, "got \"allowed\"")) << finished.out;
    return finished.status != 0;
  }
};

TEST_F(Confinement, FilesOutsideTheScratchFolderStayAsTheyAre) {
  write("mine.txt", "precious");
  for (const char* attempt :
       {"open(MINE, O_WRONLY)", "open(MINE, O_RDONLY | O_TRUNC)", "truncate(MINE, 0)",
        "unlink(MINE)", "rename(MINE, \"taken\")", "link(MINE, \"taken\")", "chmod(MINE, 0)",
        "utime(MINE, 0)", "creat(\"../beside\", 0600)", "open(\"/dev/stdin\", O_WRONLY)"}) {
    EXPECT_FALSE(can(attempt)) << attempt;
  }
  EXPECT_EQ(read("mine.txt"), "precious");
  EXPECT_TRUE(
      can("open(MINE, O_RDONLY) | creat(\"own\", 0600) | open(\"/dev/null\", O_WRONLY) | "
          "open(\"/dev/stdout\", O_WRONLY)"));
  EXPECT_TRUE(can("open(MINE, O_WRONLY)", "--no-sandbox"));
}

TEST_F(Confinement, NoConnectionReachesAListener) {
  const Fd listener(socket(AF_INET, SOCK_STREAM, 0));
  sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
  socklen_t size = sizeof address;
  ASSERT_EQ(bind(listener.get(), reinterpret_cast<sockaddr*>(&address), size), 0);
  ASSERT_EQ(listen(listener.get(), 4), 0);
  getsockname(listener.get(), reinterpret_cast<sockaddr*>(&address), &size);
  const std::string attempt =
      "connect(socket(AF_INET, SOCK_STREAM, 0), (void*)&(struct sockaddr_in){AF_INET, " +
      std::to_string(address.sin_port) + ", {htonl(INADDR_LOOPBACK)}}, 16)";
  EXPECT_FALSE(can(attempt));
  EXPECT_TRUE(can(attempt, "--no-sandbox"));
}

TEST_F(Confinement, OnlyItsOwnProcessesCanBeSignalled) {
  EXPECT_FALSE(can("kill(getppid(), SIGCONT)"));
  EXPECT_TRUE(can("kill(getpid(), SIGCONT)"));
  EXPECT_TRUE(can("kill(getppid(), SIGCONT)", "--no-sandbox"));
  EXPECT_EQ(
      shell("export JUDGE=$$; exec judge run --command 'kill -CONT $JUDGE || echo denied'").status,
      0);
}

TEST_F(Judge, EachRunFindsAnEmptyScratchFolder) {
  write("a.sh", "ls | wc -l; mkdir -p deep/er; touch deep/er/file here");
  shell("for i in 1 2 3; do touch $i.in; echo 0 >$i.ans; done");
  EXPECT_EQ(verdicts("a.sh -j1"), "AC AC AC");
  EXPECT_FALSE(exists("here"));
}

TEST_F(Judge, NamedFilesWorkInParallel) {
  write_c(
      "a.c",
      R"(freopen("input.txt", "r", stdin); freopen("output.txt", "w", stdout); int n = 0; scanf("%d", &n); usleep(20000); printf("%d", n);)");
  shell("mkdir t; for i in 1 2 3 4; do echo $i >t/$i.in; echo $i >t/$i.ans; done");
  const std::string files = " --tests t -j4 --input-file input.txt --output-file ";
  EXPECT_EQ(verdicts("a.c" + files + "output.txt"), "AC AC AC AC");
  EXPECT_EQ(run("a.c" + files + "other.txt")[0].message, "did not write other.txt");
  EXPECT_THAT(run("a.c --tests t")[0].message, HasSubstr("--output-file"));
  write("output.txt", "mine");
  EXPECT_EQ(verdicts("--command 'cat input.txt >output.txt'" + files + "output.txt"),
            "AC AC AC AC");
  EXPECT_EQ(verdicts("--command 'yes >output.txt' --output-limit 1M" + files + "output.txt"),
            "OLE OLE OLE OLE");
  EXPECT_EQ(read("output.txt"), "mine");
}

}  // namespace
}  // namespace wavefront
