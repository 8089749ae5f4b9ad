#include "judge/testing/fixture.h"

namespace wavefront {
namespace {

class Builds : public Judge {
 protected:
  void SetUp() override {
    Judge::SetUp();
    write_sum();
  }

  // A C compiler whose every build differs, so that they can be counted in this test's own cache.
  void count_compiles(const std::string& more_settings = "", const std::string& afterwards = "") {
    write("cc", "#!/bin/sh\ndate +%s%N >\"$2.time\"; gcc \"$@\"\n" + afterwards);
    shell("chmod +x cc");
    configure("languages:\n  c:\n    compile: ./cc -o {binary} {sources}\n" + more_settings);
  }
  int compiles() {
    return std::stoi(shell("cat ../cache/wavefront/*/program.time | sort -u | wc -l").out);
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
  // The usual precompiled form lacks <filesystem> and <future>, and no program may be able to tell.
  write("a.cpp",
        "#include <bits/stdc++.h>\nint main() { std::cout << "
        "std::filesystem::path(\"a/3\").filename().string(); }");
  EXPECT_EQ(verdicts("a.cpp"), "AC");
  write("a.cpp",
        "#include <bits/stdc++.h>\nusing namespace std;\nint launch = 3;\nint main() { cout << "
        "launch; }");
  EXPECT_EQ(verdicts("a.cpp"), "CE");
  write("a.cpp",
        "#include <bits/stdc++.h>\nint main() { std::cout << std::GO([] { return 3; }).get(); }");
  EXPECT_EQ(verdicts("a.cpp --cxxflags -DGO=async"), "AC");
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
  EXPECT_EQ(java("System.out.println(new long[Integer.MAX_VALUE].length);"), "MLE");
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
  EXPECT_EQ(compiles(), 1);
  EXPECT_EQ(with_own_cache("echo >>cc; judge run sum.c").status, 0);
  EXPECT_EQ(compiles(), 2);
}

TEST_F(Builds, AnEditDuringTheBuildIsNotLost) {
  write_c("next.c", R"(puts("4");)");
  count_compiles("", "[ ! -e next.c ] || mv next.c sum.c");
  EXPECT_THAT(with_own_cache("judge run sum.c --no-sandbox").out, HasSubstr("got \"4\""));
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

TEST_F(Builds, JavaNamesComeFromJavaItself) {
  if (!has("javac")) GTEST_SKIP() << "Java is not installed";
  write("sol.java",
        "package my.own;\nclass Text { String s = \"\"\"\n  it's { public class Fake\n  \"\"\"; "
        "}\n// C:\\\n"
        "public class Main { public static void main(String... a) { System.out.println(3); } }");
  EXPECT_EQ(verdicts("sol.java --time-limit 60s"), "AC");
  write("sol.java", "public class Main { int n = missing; }");
  EXPECT_THAT(run_one("sol.java").message,
              AllOf(HasSubstr("sol.java:1"), Not(HasSubstr("should be declared"))));
}

TEST_F(Builds, JavaFollowsALinkedFolder) {
  if (!has("javac")) GTEST_SKIP() << "Java is not installed";
  write("Main.java",
        "public class Main { public static void main(String[] a) { "
        "System.out.println(lib.Util.f()); } }");
  shell("mkdir ../elsewhere; ln -s ../elsewhere lib");
  for (const auto& [value, verdict] : {std::pair{"3", "AC"}, {"4", "WA"}}) {
    write("lib/Util.java",
          std::string("package lib; public class Util { public static int f() { return ") + value +
              "; } }");
    EXPECT_EQ(verdicts("Main.java --time-limit 60s"), verdict);
  }
}

TEST_F(Builds, AHeaderOnTheEnvironmentsPathIsPartOfTheProgram) {
  preamble_ = "export CPLUS_INCLUDE_PATH=$root/first:$root/second";
  write("a.cpp", "#include <cstdio>\n#include <my/n.h>\nint main() { printf(\"%d\", N); }");
  for (const auto& [folder, value, verdict] :
       {std::tuple{"second", "3", "AC"}, {"second", "4", "WA"}, {"first", "3", "AC"}}) {
    write(std::string("../") + folder + "/my/n.h", std::string("#define N ") + value);
    EXPECT_EQ(verdicts("a.cpp"), verdict) << folder << value;
  }
}

TEST_F(Builds, TheUsersOwnWholeLibraryHeaderIsNeverStale) {
  preamble_ = "export CPLUS_INCLUDE_PATH=$root/include XDG_CACHE_HOME=$root/cache";
  write("a.cpp", "#include <bits/stdc++.h>\nint main() { printf(\"%d\", N); }");
  for (const auto& [value, verdict] : {std::pair{"3", "AC"}, {"4", "WA"}}) {
    write("../include/bits/stdc++.h", std::string("#include <cstdio>\n#define N ") + value);
    EXPECT_EQ(verdicts("a.cpp"), verdict);
  }
  remove_tree(root_ / "include");
  write("b.cpp", "#include <bits/stdc++.h>\nint main() { std::cout << 3; }");
  EXPECT_EQ(verdicts("b.cpp"), "AC");
  write("lib/cassert", "#define N 3");
  EXPECT_EQ(verdicts("a.cpp --cxxflags -Ilib"), "AC");
}

TEST_F(Builds, AUsersLanguageIsRebuiltWhenAnythingThatItReadChanges) {
  configure(
      "languages:\n  list:\n    extensions: [.list]\n    compile: sh -c 'xargs cat <{source} "
      ">{binary}'\n    run: cat {binary}");
  write("a.list", "../part.data");
  for (const auto& [value, verdict] : {std::pair{"3", "AC"}, {"4", "WA"}}) {
    write("../part.data", value);
    EXPECT_EQ(verdicts("a.list"), verdict);
  }
  configure(
      "languages:\n  list: {extensions: [.list], compile: 'cp {source} {folder}/a.o', run: cat}");
  EXPECT_THAT(refusal("judge run a.list"),
              AllOf(HasSubstr("only in {build}"), HasSubstr("denied writing to a.o")));
}

TEST_F(Builds, WhatPlainGccLinksIsLinked) {
  write_c("large.c", R"(a[argc][argc] = 3; b[argc] = 1; printf("%d", a[1][1]);)",
          "int a[30000][30000], b[9];");
  write("free.c", "int free[9]; int puts(const char*); int main() { puts(\"3\"); }");
  for (const std::string source : {"large.c", "free.c"}) {
    const bool plain_gcc_can = shell("gcc -O2 -w " + source + " -o plain && ./plain").status == 0;
    EXPECT_EQ(verdicts(source) == "AC", plain_gcc_can) << source;
  }
  write_c("large.c", R"(a[argc][argc] = 3; printf("%d", a[1][1]);)", "int a[30000][30000];");
  EXPECT_EQ(verdicts("large.c"), "AC");
}

TEST_F(Builds, TheLinkerIsChosenForTheCompilerAtHand) {
  write("../other/bin/gcc",
        "#!/bin/sh\ncase \"$*\" in *'-static '*|*gold*) exit 1;; esac; exec /usr/bin/gcc \"$@\"");
  shell("chmod +x ../other/bin/gcc; mkdir ../bare; ln -s /usr/bin/{gcc,as,ld} ../bare");
  for (const std::string path : {"$root/other/bin:$PATH", "$root/bare:$build/bin"}) {
    preamble_ = "PATH=" + path;
    EXPECT_EQ(verdicts("sum.c"), "AC") << path;
  }
}

TEST_F(Builds, OnlyTheInterpreterBehindALauncherIsTimed) {
  write("../manager/shims/bash",
        "#!/bin/bash\nexport VIA_LAUNCHER=1; exec \"${0%/*}/../versions/$(cat .version)/bash\" "
        "\"$@\"");
  shell(
      "cd ../manager; chmod +x shims/bash; mkdir -p versions/{1,2}; cp /bin/bash versions/1; cp "
      "/bin/bash versions/2");
  write("a.sh", "echo $VIA_LAUNCHER $(basename $(dirname $BASH))");
  preamble_ = "PATH=$root/manager/shims:$PATH";
  for (const char* version : {"1", "2"}) {
    write(".version", version);
    write("1.ans", version);
    EXPECT_EQ(verdicts("a.sh") + verdicts("--command 'bash a.sh'"), "ACAC");
  }
}

TEST_F(Builds, EvictionLeavesAllButOurOwnEntries) {
  configure("cache_size: 100K");
  const std::string key(32, 'a');
  for (const std::string& name : std::vector<std::string>{"thesis", key, "partial-" + key}) {
    write("../scratch/" + name + "/chapter", std::string(200000, 'x'));
  }
  shell("mkdir ../cache; ln -s ../scratch ../cache/wavefront; touch -d 2001-01-01 ../scratch/*");
  EXPECT_EQ(
      with_own_cache("for n in 1 2 3; do judge run sum.c --cxxflags -O$n || exit; done").status, 0);
  EXPECT_EQ(
      shell("ls ../scratch/*/chapter | wc -l; find ../scratch/* -maxdepth 0 -type d | wc -l").out,
      "3\n4\n");
}

TEST_F(Builds, ANewEntryDoesNotMakeTheJudgeMeasureTheOthers) {
  write("a.sh", "echo 3");
  with_own_cache(
      "judge run a.sh; for entry in ../cache/wavefront/*/; do touch -a -d 2001-01-01 $entry; done");
  const std::string unread =
      "find ../cache/wavefront -mindepth 1 -maxdepth 1 -type d -atime +1000 | wc -l";
  const std::string before = shell(unread).out;
  ASSERT_NE(before, "0\n");
  with_own_cache("judge run sum.c");
  EXPECT_EQ(shell(unread).out, before);
}

TEST_F(Builds, TheProjectFindsAnHttpLibraryThatHasNoPkgConfigFile) {
  write("prefix/lib/cmake/httplib/httplibConfig.cmake",
        "add_library(httplib::httplib INTERFACE IMPORTED)");
  const Finished finished = shell(
      "PKG_CONFIG_LIBDIR=$PWD cmake -S $source -B made -G Ninja -DCMAKE_PREFIX_PATH=$PWD/prefix");
  EXPECT_EQ(finished.status, 0) << finished.err;
}

}  // namespace
}  // namespace wavefront
