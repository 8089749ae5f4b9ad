#include "judge/testing/fixture.h"

namespace wavefront {
namespace {

class Builds : public Judge {
 protected:
  void SetUp() override {
    Judge::SetUp();
    write_sum();
  }

  bool has(const std::string& program) { return shell(program + " --version").status == 0; }

  // A C compiler that counts its calls in the file "calls", with a cache of this test's own.
  void count_compiles(const std::string& more_settings = "", const std::string& afterwards = "") {
    write("cc", "#!/bin/sh\necho >>calls; gcc \"$@\"\n" + afterwards);
    shell("chmod +x cc");
    configure("languages:\n  c:\n    compile: ./cc -o {binary} {sources}\n" + more_settings);
  }
  Finished with_own_cache(const std::string& command) {
    return shell("export XDG_CACHE_HOME=$PWD/../cache; " + command);
  }
};

TEST_F(Builds, Cpp) {
  write("a.cpp",
        "#include <bits/stdc++.h>\n#include <bits/stdc++.h>\nint main() { int a, b; std::cin >> a "
        ">> b; std::cout << a + b; }");
  EXPECT_EQ(verdicts("a.cpp"), "AC");
  // A macro that comes first changes the header's meaning, so the precompiled one must not be used.
  write("a.cpp",
        "#define _GLIBCXX_DEBUG\n#include <bits/stdc++.h>\nint main() { std::vector<int> v(1); "
        "v[1]; puts(\"3\"); }");
  EXPECT_EQ(verdicts("a.cpp"), "RE");
}

TEST_F(Builds, Python) {
  write("helper.py", "def add(a, b): return a + b");
  write("a.py", "from helper import add\nprint(add(*map(int, input().split())))");
  EXPECT_EQ(verdicts("a.py --time-limit 20s"), "AC");
  write("a.py", "print(3");
  EXPECT_EQ(verdicts("a.py"), "CE");
  EXPECT_FALSE(exists("__pycache__"));
}

TEST_F(Builds, Java) {
  if (!has("javac")) GTEST_SKIP() << "Java is not installed";
  const auto java = [&](const std::string& body) {
    write("a.java",
          "public class Main {\n  static int dive(int n) { return n == 0 ? 3 : dive(n - 1); }\n"
          "  public static void main(String[] args) { " +
              body + " }\n}");
    return verdicts("a.java --time-limit 60s");
  };
  EXPECT_EQ(java("System.out.println(dive(1000000));"), "AC");
  EXPECT_EQ(java("byte[][] b = new byte[19][]; for (int i = 0; i < 200; ++i) b[i % 19] = new "
                 "byte[8 << 20]; System.out.println(b[0][0] + 3);"),
            "AC");
  EXPECT_EQ(java("byte[] b = new byte[300 << 20]; java.util.Arrays.fill(b, (byte) 3); "
                 "System.out.println(b[9]);"),
            "MLE");
}

TEST_F(Builds, RustAndItsModules) {
  if (!has("rustc")) GTEST_SKIP() << "Rust is not installed";
  write("a.rs", "mod part;\nfn main() { println!(\"{}\", part::N); }");
  write("part.rs", "pub const N: i32 = 3;");
  EXPECT_EQ(verdicts("a.rs"), "AC");
  write("part.rs", "pub const N: i32 = 4;");
  EXPECT_EQ(verdicts("a.rs"), "WA");
}

TEST_F(Builds, ACompileErrorIsOneEntryWithTheMessage) {
  shell("touch 2.in 2.ans");
  write_c("a.c", "undeclared = 1;");
  const Entry entry = run_one("a.c");
  EXPECT_EQ(entry.verdict, "CE");
  EXPECT_THAT(entry.message, HasSubstr("undeclared"));
}

TEST_F(Builds, DebugExplainsACrashAndFitsTheMemoryLimit) {
  write_c(
      "a.c",
      R"(for (int i = 0; i < 600; ++i) { char* volatile p = malloc(1 << 20); memset(p, 1, 1 << 20); free(p); } puts("3");)");
  EXPECT_EQ(verdicts("a.c --debug --time-limit 60s"), "AC");
  write_c("a.c", R"(volatile char* volatile p = malloc(4); p[4] = 1; puts("3");)");
  EXPECT_THAT(shell("judge run a.c --debug --time-limit 60s").out,
              AllOf(HasSubstr("RE"), HasSubstr("heap-buffer-overflow")));
}

TEST_F(Builds, NeverRunsAStaleProgram) {
  write_c("a.c", R"(printf("%d", N + M);)",
          "#include \"n.h\"\n#define HIDDEN \"m.h\"\n#include HIDDEN");
  write("lib/n.h", "#define N 1");
  write("m.h", "#ifndef M\n#define M 2\n#endif");
  EXPECT_EQ(verdicts("a.c --cxxflags -Ilib"), "AC");
  EXPECT_EQ(verdicts("a.c --cxxflags '-Ilib -DM=5'"), "WA");
  shell("cp -p lib/n.h before; echo -n '#define N 2' >lib/n.h; touch -r before lib/n.h");
  EXPECT_EQ(verdicts("a.c --cxxflags -Ilib"), "WA");
  write("m.h", "#define M 1");
  EXPECT_EQ(verdicts("a.c --cxxflags -Ilib"), "AC");
  write("n.h", "#define N 9");  // Hides the one in lib/.
  EXPECT_EQ(verdicts("a.c --cxxflags -Ilib"), "WA");
}

TEST_F(Builds, CompilesOnceForEachContentAndCompiler) {
  count_compiles();
  EXPECT_EQ(with_own_cache("judge run sum.c && touch sum.c && judge run sum.c").status, 0);
  EXPECT_EQ(read("calls"), "\n");
  EXPECT_EQ(with_own_cache("echo >>cc; judge run sum.c").status, 0);
  EXPECT_EQ(read("calls"), "\n\n");
}

TEST_F(Builds, AnEditDuringTheBuildIsNotLost) {
  write_c("next.c", R"(puts("4");)");
  count_compiles("", "[ ! -e next.c ] || mv next.c sum.c");
  EXPECT_THAT(with_own_cache("judge run sum.c").out, HasSubstr("got \"4\""));
}

TEST_F(Builds, TheCacheKeepsItsBoundUnderConcurrentRuns) {
  count_compiles("cache_size: 100K");
  const Finished finished = with_own_cache(
      "for i in $(seq 16); do judge run sum.c --cxxflags -DN=$((i / 2)) >/dev/null || echo failed "
      "& done; wait;"
      "judge run sum.c >/dev/null; du -sk ../cache");
  ASSERT_THAT(finished.out, Not(HasSubstr("failed")));
  EXPECT_LE(std::stoi(finished.out), 110);
}

TEST_F(Builds, TroubleWithTheCompilerIsNoVerdictOnTheSolution) {
  count_compiles("compile_time_limit: 200ms", "sleep 1000");
  EXPECT_THAT(refusal("judge run sum.c"), AllOf(HasSubstr("JE"), HasSubstr("cannot build sum.c")));
  configure("languages:\n  c: {compile: no-such-compiler}");
  EXPECT_THAT(refusal("judge run sum.c"),
              HasSubstr("needs no-such-compiler, which is not installed"));
}

TEST_F(Builds, AUserAddsALanguage) {
  configure("languages:\n  awk:\n    extensions: [.awk]\n    run: awk -f {source}");
  write("a.awk", "{ print $1 + $2 }");
  EXPECT_EQ(verdicts("a.awk"), "AC");
  configure("langauges: {}");
  EXPECT_THAT(refusal("judge run sum.c"), HasSubstr("config.yaml:1: langauges: unknown key"));
}

TEST_F(Builds, ACommandWorksAsTyped) {
  write("my sol.py", "print(open('data/three').read())");
  write("data/three", "3");
  write("../above.sh", "echo 3");
  shell("gcc -w sum.c");
  for (const char* command :
       {R"('python3 "my sol.py"')", "./a.out", "'sh ../above.sh'", R"('sh "../above.sh"')",
        "'cat | ./a.out >own; cat own'", "'N=3 printenv N'", "'F=./x ./a.out'"}) {
    EXPECT_EQ(verdicts(std::string("--time-limit 20s --command ") + command), "AC") << command;
  }
  EXPECT_EQ(verdicts("--solution a.out"), "AC");
  write_c("reads.c", R"(putchar(getc(fopen("data/three", "r")));)");
  shell("gcc reads.c -o reads");
  EXPECT_EQ(verdicts("--command ./reads"), "AC");
  for (const char* command : {"./missing", "no-such-program", "./sum.c", "'python3 typo.py'"}) {
    EXPECT_EQ(verdicts(std::string("--command ") + command), "JE") << command;
  }
}

TEST_F(Builds, JavaFindsItsMainClassAndFollowsItsNeighbours) {
  if (!has("javac")) GTEST_SKIP() << "Java is not installed";
  write("B.java",
        "class First { void main() {} }\n"
        "public class B { public static void main(String[] a) { System.out.println(Lib.f()); } }\n"
        "class Pasted { public static void main(String[] a) {} }");
  write("Lib.java", "class Lib { static int f() { return 3; } }");
  EXPECT_EQ(verdicts("B.java --time-limit 60s"), "AC");
  write("Lib.java", "class Lib { static int f() { return 4; } }");
  EXPECT_EQ(verdicts("B.java --time-limit 60s"), "WA");
}

TEST_F(Builds, ALibraryOrAProbedHeaderIsPartOfTheProgram) {
  write_c(
      "a.c", "printf(\"%d\", f() + MORE);",
      "int f(void);\n#if __has_include(\"flag.h\")\n#define MORE 1\n#else\n#define MORE 0\n#endif");
  const auto with_library = [&](const std::string& value) {
    shell("mkdir -p lib; echo 'int f(void) { return " + value +
          "; }' >f.c; gcc -c f.c; ar rcs lib/libf.a f.o");
    return verdicts("a.c --cxxflags '-Llib -lf'");
  };
  EXPECT_EQ(with_library("3"), "AC");
  EXPECT_EQ(with_library("2"), "WA");
  write("flag.h", "");
  EXPECT_EQ(with_library("2"), "AC");
}

}  // namespace
}  // namespace wavefront
