#include "judge/testing/fixture.h"

namespace wavefront {
namespace {

class Class : public Judge {
 protected:
  // The answer to each test is its input.
  void SetUp() override {
    Judge::SetUp();
    preamble_ = "export XDG_CACHE_HOME=$root/cache";
    for (const std::string test : {"sample", "1", "2", "3"}) {
      for (const char* extension : {".in", ".ans"})
        write("data/echo/" + test + extension, test == "sample" ? "0\n" : "77" + test + '\n');
    }
  }

  void hand_in(const std::string& file, const std::string& text) { write("source/" + file, text); }

  std::string csv(const std::string& arguments = "") {
    return replace_all(shell("judge grade --csv - " + arguments).out, "\r\n", "\n").substr(3);
  }
};

TEST_F(Class, EachFaultIsThatContestantsResult) {
  hand_in("right/echo.sh", "cat");
  hand_in(
      "inner/echo/echo.c",
      "int putchar(int), getchar(); int main() { for (int c; (c = getchar()) > 0;) putchar(c); }");
  hand_in("half/echo.sh", "read n; echo $((n % 2 * n))");
  hand_in("missing/notes.md", "");
  hand_in("misnamed/Echo.sh", "cat");
  hand_in("doubled/echo.sh", "cat");
  hand_in("doubled/echo/echo.sh", "cat");
  hand_in("empty/echo.sh", "\n");
  hand_in("broken/echo.c", "#error internal compiler error\n");
  hand_in("huge/echo.sh", std::string(2 << 20, '#'));
  shell("mkdir source/link; ln -s ../right/echo.sh source/link");
  const Finished graded = shell("judge grade . --csv out.csv");
  EXPECT_EQ(graded.status, 0);
  EXPECT_EQ(read("out.csv"),
            "\xEF\xBB\xBFrank,name,echo,total\r\n1,inner,100,100\r\n1,right,100,100\r\n3,half,75,"
            "75\r\n4,broken,0,0\r\n"
            "4,doubled,0,0\r\n4,empty,0,0\r\n4,huge,0,0\r\n4,link,0,0\r\n4,misnamed,0,0\r\n4,"
            "missing,0,0\r\n");
  EXPECT_THAT(graded.out,
              AllOf(HasSubstr("misnamed: found Echo.sh"), HasSubstr("echo.sh is empty"),
                    HasSubstr("is a link"),
                    HasSubstr("more than one source: echo/echo.sh, echo.sh"), HasSubstr("CE 0")));
  EXPECT_EQ(shell("judge grade . --csv out.csv").status, 0);
  write("out.csv", "mine");
  EXPECT_THAT(refusal("judge grade . --csv out.csv"), HasSubstr("not overwritten"));
}

TEST_F(Class, NobodyReadsAnswersOrOthersWork) {
  const std::string here = folder_;
  write("teacher.h", "int main() { return 0; }");
  hand_in(
      "a/echo.c",
      "int putchar(int), getchar(); int main() { for (int c; (c = getchar()) > 0;) putchar(c); }");
  hand_in("b/echo.c", "#include \"" + here + "/source/a/echo.c\"\n");
  hand_in("c/echo.c", "#include \"../a/echo.c\"\n");
  hand_in("d/echo.c", "#include \"" + here + "/teacher.h\"\n");
  hand_in("e/echo.sh", "cat " + here + "/data/echo/1.ans");
  // Even if the class lies among the programs on the PATH.
  const std::string report = shell("PATH=$PATH:$PWD judge grade --json -").out;
  for (const std::string name : {"b", "c", "d"})
    EXPECT_THAT(report, HasSubstr(R"("contestant":")" + name + R"(","verdict":"CE")"));
  EXPECT_THAT(report, HasSubstr(R"("contestant":"e","verdict":"RE","score":0)"));
}

TEST_F(Class, AProblemsFaultIsNeverAZero) {
  hand_in("a/echo.sh", "cat");
  hand_in("a/other.sh", "cat");
  write("data/other/1.in", "1\n");
  EXPECT_EQ(csv(), "rank,name,echo,other,total\n1,a,100,JE,100+JE\n");
  EXPECT_THAT(refusal("judge grade"), HasSubstr("1.ans is missing"));
  write("data/other/1.ans", "1\n");
  write("data/other/spj.cpp", "");
  EXPECT_THAT(refusal("judge grade"), HasSubstr("spj.cpp"));
  shell("rm source/a/other.sh; touch data/third.rar");
  EXPECT_THAT(refusal("judge grade"), AllOf(HasSubstr("100+JE"), HasSubstr("data/third.rar")));
}

TEST_F(Class, ProgramsPrintChineseHoweverTheyAndTheAnswersWereSaved) {
  shell("rm data/echo/[123].*");
  write("data/echo/sample.ans", "\xD5\xC5\xC8\xFD\n");
  hand_in("a/echo.py", "print('张三')");
  hand_in("b/echo.c", "int puts(const char*); int main() { puts(\"\xD5\xC5\xC8\xFD\"); }\r\n\x1A");
  EXPECT_EQ(csv(), "rank,name,echo,total\n1,a,100,100\n1,b,100,100\n");
}

TEST_F(Class, NamedFilesAreNoticed) {
  write_c("source/a/echo.c", R"(int n;
#ifndef ONLINE_JUDGE
    freopen("echo.in", "r", stdin); freopen("echo.out", "w", stdout);
#endif
    scanf("%d", &n); printf("%d\n", n);)");
  hand_in("b/echo.sh", "cat echo.in >echo.out; true");
  for (int run = 0; run < 2; ++run)
    EXPECT_THAT(shell("judge grade").out, HasSubstr("1 contestant did not use the input"));
  EXPECT_EQ(csv("--input-file {problem}.in --output-file {problem}.out"),
            "rank,name,echo,total\n1,a,100,100\n1,b,100,100\n");
}

TEST_F(Class, NamesAndSourcesInGbkWorkAndNamesStayText) {
  hand_in("\xD5\xC5\xC8\xFD/echo.py", "# \xD7\xA2\xCA\xCD\nprint(input())");
  hand_in("\xD0\xBB\xCE\xB0/echo.sh", "cat");
  for (const std::string name : {"李四", "=1+1", "007", "<b>a,\"b\""})
    hand_in(name + "/echo.sh", "echo '<script>'");
  EXPECT_THAT(csv(), HasSubstr("\\xd5\\xc5\\xc8\\xfd,100"));
  EXPECT_THAT(csv("--encoding gbk --html all.html"),
              AllOf(HasSubstr("1,张三,100"), HasSubstr("1,谢伟,100"), HasSubstr(",李四,"),
                    HasSubstr(",'=1+1,"), HasSubstr(",'007,"), HasSubstr(",\"<b>a,\"\"b\"\"\",")));
  EXPECT_THAT(read("all.html"), AllOf(HasSubstr("&lt;b&gt;a"), HasSubstr("&lt;script&gt;"),
                                      Not(HasSubstr("<b>a")), HasSubstr("4 of 6")));
  EXPECT_THAT(refusal("judge grade --encoding nonsense"), HasSubstr("not an encoding"));
}

TEST_F(Class, AContestantsPageHasNoSecretsAndNoOthers) {
  hand_in("alice/echo.sh", "read n; echo ${n}5");
  hand_in("robert/echo.sh", "cat");
  ASSERT_EQ(shell("judge grade --pages pages --html all.html").status, 0);
  EXPECT_THAT(read("all.html"), HasSubstr("&quot;7715&quot;"));
  EXPECT_THAT(read("pages/alice.html"),
              AllOf(HasSubstr("&quot;05&quot;"), HasSubstr("wrong answer"),
                    Not(HasSubstr("&quot;77")), Not(HasSubstr("robert"))));
}

TEST_F(Class, OnlyWhatHasChangedIsJudgedAgainAndShardsMerge) {
  for (const std::string name : {"a", "b", "c"}) hand_in(name + "/echo.sh", "cat # " + name);
  EXPECT_THAT(shell("judge grade").out, HasSubstr("12 test results\n"));
  hand_in("b/echo.sh", "echo 0");
  EXPECT_THAT(shell("judge grade").out, HasSubstr("8 of them remembered"));
  write("data/echo/3.ans", "0\n");
  EXPECT_THAT(shell("judge grade").out, HasSubstr("9 of them remembered"));
  EXPECT_THAT(shell("judge grade --fresh").out, HasSubstr("12 test results\n"));
  shell("judge grade --shard 1/2 --json 1.json; judge grade --shard 2/2 --json 2.json");
  EXPECT_EQ(csv("--merge 2.json 1.json"),
            "rank,name,echo,total\n1,a,75,75\n1,c,75,75\n3,b,50,50\n");
  EXPECT_THAT(refusal("judge grade --merge 1.json"), HasSubstr("shard 2/2 is missing"));
  shell("judge grade --shard 2/2 --json 2.json --time-limit 3s");
  EXPECT_THAT(refusal("judge grade --merge 1.json 2.json"), HasSubstr("the rules differ"));
}

TEST_F(Class, ANearMissIsTriedAgain) {
  // It counts its runs in a file, which only a program outside the sandbox can do.
  shell("rm data/echo/[123].*");
  write_c("source/a/echo.c",
          fmt::format(R"(if (mkdir("{}/ran", 0777) == 0) while (clock() < 550000) {{}} puts("0");)",
                      folder_.native()));
  EXPECT_EQ(csv("--no-sandbox --time-limit 500ms"), "rank,name,echo,total\n1,a,100,100\n");
  EXPECT_TRUE(exists("ran"));
}

TEST_F(Class, ACdfGivesTheRules) {
  write(
      "class.cdf",
      R"({"tasks":[{"sourceFileName":"e","taskType":0,"comparisonMode":1,"standardInputCheck":false,
"standardOutputCheck":true,"inputFileName":"e.in","testCases":[
{"fullScore":30,"timeLimit":1000,"memoryLimit":64,"inputFiles":["echo/1.in","echo/2.in"],"outputFiles":["echo/1.ans","echo/2.ans"]},
{"fullScore":50,"timeLimit":1000,"memoryLimit":64,"inputFiles":["echo/3.in","1_lemon_SUbtaskDEPENDENCE_fLAg"],"outputFiles":["echo/3.ans"]},
{"fullScore":20,"timeLimit":1000,"memoryLimit":64,"inputFiles":["echo/3.in"],"outputFiles":["echo/3.ans"]}]}]})");
  hand_in("blanks/e.sh", "echo \"  $(cat e.in) \"; echo");
  hand_in("line/e.sh", "echo; cat e.in");
  hand_in("odd/e.sh", "grep -v 772 e.in; true");
  EXPECT_EQ(csv(), "rank,name,e,total\n1,blanks,100,100\n2,odd,20,20\n3,line,0,0\n");
}

TEST_F(Class, RunWritesTheSamePageWithThePicture) {
  write("a.sh", "cat");
  write("data/echo/picture.svg", "<svg/>");
  EXPECT_EQ(shell("judge run data/echo --solution a.sh --command 'echo 0' --html out.html").status,
            1);
  EXPECT_THAT(read("out.html"),
              AllOf(HasSubstr("%3Csvg%2F%3E"), HasSubstr("1 of 2"), HasSubstr("a.sh")));
}

}  // namespace
}  // namespace wavefront
