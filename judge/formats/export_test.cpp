#include "judge/formats/icpc/statement.h"
#include "judge/testing/fixture.h"

namespace wavefront {
namespace {

TEST(ExportedStatement, KeepsMathsAndEscapesText) {
  const std::pair<const char*, const char*> cases[] = {
      {R"($a_i \le 10^9$ and *$b_i$*)", R"($a_i \le 10^9$ and \emph{$b_i$})"},
      {"$$\n\\sum_i a_i * b_i\n$$", "$$\n\\sum_i a_i * b_i\n$$"},
      {"$5 and $6, 100%", R"(\$5 and \$6, 100\%)"},
      {R"(\(x_i\) to 10<sup>9</sup>)", R"(\(x_i\) to 10\textsuperscript{9})"},
      {"|n|%|\n|-|-|\n|1|2|",
       "\\begin{tabular}{ll}\n n&\\% \\\\ \\hline\n 1&2 \\\\\n\\end{tabular}"},
      {"`$x$`", R"(\texttt{\$x\$})"},
      {"a<b and c>d", R"(a\textless{}b and c\textgreater{}d)"}};
  for (const auto& [markdown, latex] : cases) {
    EXPECT_EQ(convert_statement("T", markdown, Sections::all).latex,
              std::string("\\problemname{T}\n\n") + latex + '\n');
  }
  EXPECT_THAT(convert_statement("<T>", "$a<b$ <script>", Sections::all).html,
              AllOf(HasSubstr("&lt;T&gt;"), HasSubstr("$a&lt;b$ &lt;script&gt;")));
}

TEST(ExportedStatement, TakesAStatementsSectionsAndNamesTheRest) {
  const ExportedStatement english = convert_statement(
      "T", "# T\nA hint.\n## Task\nAdd.\n## Input\nTwo.\n## Idea\nSecret.\n## Output\nOne.",
      Sections::of_a_statement);
  EXPECT_EQ(
      english.latex,
      "\\problemname{T}\n\nAdd.\n\n\\section*{Input}\n\nTwo.\n\n\\section*{Output}\n\nOne.\n");
  EXPECT_THAT(english.left_out, ElementsAre("Idea"));
  const ExportedStatement chinese =
      convert_statement("T", "## 题目描述\n求和\n## 题解\n加法", Sections::of_a_statement);
  EXPECT_THAT(chinese.latex, AllOf(HasSubstr("求和"), Not(HasSubstr("加法"))));
  EXPECT_THAT(chinese.left_out, ElementsAre("题解"));
}

class Export : public Judge {
 protected:
  void SetUp() override {
    Judge::SetUp();
    write("p/problem.yaml", "title: 100% & more\ntime_limit: 1500ms\n");
    write("p/p.sh", "cat");
    write("p/validator.py", "int(input())");
    write("p/tests/1.in", "5\r\n");
    write("p/tests/1.ans", "5\r\n");
  }

  void expect_sound() {
    const Finished finished = shell("judge export p pkg && judge verify pkg");
    EXPECT_EQ(finished.status, 0) << finished.out << finished.err;
  }
};

TEST_F(Export, ASuiteProblemStaysSound) {
  EXPECT_THAT(shell("judge export maze pkg").err, HasSubstr("Idea"));
  EXPECT_THAT(read("pkg/problem_statement/problem.en.tex"),
              AllOf(HasSubstr("\\problemname{Maze}"), HasSubstr("shortest")));
  EXPECT_THAT(shell("judge verify pkg").out,
              AllOf(HasSubstr("wrong_answer/depth_first.cpp"), HasSubstr("Sound")));
  shell("echo '# Mine' >>pkg/problem.yaml");
  EXPECT_THAT(refusal("judge export maze pkg"), HasSubstr("is not replaced"));
  EXPECT_TRUE(exists("pkg/problem.yaml"));
}

TEST_F(Export, ATestlibCheckerGivesTheSameVerdicts) {
  write("p/same.py", "def same(a, b): return open(a, 'rb').read() == open(b, 'rb').read()");
  write("p/checker.py", R"(import sys
from same import same
output = open(sys.argv[2], errors="replace").read()
assert output != "crash\n"
if output == "half\n": print("partially correct (0) half", file=sys.stderr)
else: sys.exit(not same(*sys.argv[2:]))
)");
  expect_sound();
  EXPECT_THAT(read("pkg/problem_statement/problem.en.tex"), HasSubstr("100\\% \\& more"));
  for (const auto& [output, verdict] :
       {std::pair{"5", "AC"}, {"6", "WA"}, {"half", "WA"}, {"crash", "JE"}}) {
    const std::string options = std::string(" --command 'echo ") + output + "'";
    EXPECT_EQ(verdicts("p" + options), verdict);
    EXPECT_EQ(verdicts("pkg --test secret" + options), verdict);
  }
  write("p/checker.py", "");
  EXPECT_THAT(refusal("judge export p other"), HasSubstr("accepts nonsense"));
}

TEST_F(Export, AProgramTakesAlongTheFilesThatItNeeds) {
  write("p/words.txt", "5\n");
  write("p/checker.py",
        "import sys\nright = open(sys.path[0] + '/words.txt', 'rb').read()\n"
        "sys.exit(open(sys.argv[2], 'rb').read() != right)");
  if (has("rustc")) {
    write("p/accepted/five/main.rs", "fn main() { println!(\"5\"); }");
    shell("rm p/p.sh");
    write("p/main.rs", "mod five; fn main() { println!(\"{}\", five::N); }");
    write("p/five.rs", "pub const N: i32 = 5;");
  }
  expect_sound();
  EXPECT_THAT(refusal("judge export p p/tests/pkg"), HasSubstr("among the problem's tests"));
}

TEST_F(Export, AValidatorMayExitWith0UnderEitherConvention) {
  write("p/problem.yaml", "convention: icpc");
  expect_sound();
}

TEST_F(Export, AnInteractiveProblemsInputStaysHidden) {
  write("p/interactor.py", "print(7, flush=True)\nexit(input() != '7')");
  write("p/p.sh", "read n; echo $n");
  expect_sound();
  EXPECT_EQ(names("pkg"), "secret/1-1");
}

TEST_F(Export, NamesMayHaveAnyLetters) {
  shell(
      "cd p; mkdir accepted; cp p.sh accepted/甲.sh; cp p.sh accepted/乙.sh; cd tests; "
      "for n in 样例 边界; do cp 1.in $n.in; cp 1.ans $n.ans; done");
  expect_sound();
  EXPECT_EQ(names("pkg --command cat"), "sample/1-1 secret/2 secret/3");
  EXPECT_EQ(read("pkg/data/secret/3.desc"), "边界\n");
  EXPECT_EQ(shell("ls pkg/submissions/accepted").out, "p.sh\nsolution-2.sh\nsolution.sh\n");
}

TEST_F(Export, AZipHasAtItsRootWhatDomjudgeReads) {
  write("p/statement.md", "Print $n$.\n\n![](figure.png)");
  write("p/figure.png", "pixels");
  ASSERT_EQ(shell("judge export p x.zip && python3 -m zipfile -e x.zip x").status, 0);
  EXPECT_EQ(read("x/domjudge-problem.ini"), "timelimit = 1.5\n");
  EXPECT_THAT(read("x/problem.html"), HasSubstr("Print $n$."));
  EXPECT_EQ(read("x/problem_statement/figure.png"), "pixels");
  EXPECT_EQ(verdicts("x"), "AC AC");
  EXPECT_EQ(shell("python3 -c \"import zipfile; print(zipfile.ZipFile('x.zip')"
                  ".getinfo('input_validators/validator/run').external_attr >> 16 & 0o111)\"")
                .out,
            "73\n");
  write("x.zip", "mine");
  EXPECT_THAT(refusal("judge export p x.zip"), HasSubstr("is not replaced"));
}

}  // namespace
}  // namespace wavefront
