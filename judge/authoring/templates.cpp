#include "judge/authoring/templates.h"

#include <fmt/chrono.h>

#include "judge/base/places.h"
#include "judge/program/config.h"

namespace wavefront {
namespace {

constexpr std::pair<std::string_view, std::string_view> built_in_templates[] = {
    {".cpp", R"(#include <bits/stdc++.h>
using namespace std;

int main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);

  return 0;
}
)"},
    {".c", "#include <stdio.h>\n\nint main(void) {\n\n  return 0;\n}\n"},
    {".py",
     "import sys\n\n\ndef main():\n    words = iter(sys.stdin.read().split())\n\n\nmain()\n"},
    {".java", R"(import java.io.*;
import java.util.*;

public class Main {
  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));

  }
}
)"},
    {".rs", R"(use std::io::Read;

fn main() {
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
}
)"},
    {".go", R"(package main

import (
	"bufio"
	"fmt"
	"os"
)

func main() {
	in, out := bufio.NewReader(os.Stdin), bufio.NewWriter(os.Stdout)
	defer out.Flush()
	var n int
	fmt.Fscan(in, &n)
}
)"},
    {".kt", "fun main() {\n\n}\n"},
    {".pas", "begin\n\nend.\n"},
    {".js", "const words = require(\"fs\").readFileSync(0, \"utf8\").trim().split(/\\s+/);\n"}};

// With no extensions given, any will do.
std::optional<Template> users_template(const Words& extensions) {
  for (const FolderEntry& entry : list_folder(config_folder())) {
    const fs::path file = config_folder() / entry.name;
    if (file.stem() == "template" && !entry.name.ends_with('~') &&
        (extensions.empty() || is_among(file.extension().native(), extensions)))
      return Template{file.extension(), read_file(file)};
  }
  return std::nullopt;
}

Template template_for(const std::string& name) {
  if (name.empty()) return users_template({}).value_or(template_for("cpp"));
  const Language& language = language_named(name);
  if (language.name == "pypy") {
    std::string text = template_for("python").text;
    if (text.starts_with("#!")) text.erase(0, text.find('\n') + 1);
    return {".py", "#!/usr/bin/env pypy3\n" + text};
  }
  if (auto own = users_template(language.extensions)) return *own;
  for (const auto& [extension, text] : built_in_templates) {
    if (extension == language.extensions[0]) return {language.extensions[0], std::string(text)};
  }
  return {language.extensions[0], ""};
}

// It comes from a web page, and must not end the comment or the string that it is put in.
std::string harmless_in_source(std::string text) {
  for (const auto& [from, to] : {std::pair{"\\", "/"},
                                 {"\"", "”"},
                                 {"'", "’"},
                                 {"`", "’"},
                                 {"{", "("},
                                 {"}", ")"},
                                 {"$", "＄"},
                                 {"*/", "* /"},
                                 {"/*", "/ *"},
                                 {"*)", "* )"},
                                 {"(*", "( *"}}) {
    text = replace_all(text, from, to);
  }
  return text;
}

}  // namespace

Template solution_template(const NewProblem& problem, const std::string& name) {
  Template chosen =
      template_for(problem.language.empty() ? config().new_language : problem.language);
  const std::pair<const char*, std::string> values[] = {
      {"{{name}}", name},
      {"{{title}}", problem.title.empty() ? name : problem.title},
      {"{{url}}", problem.url},
      {"{{date}}", fmt::format("{:%F}", fmt::localtime(std::time(nullptr)))},
      {"{{time_limit}}", format_duration(problem.limits.time)},
      {"{{memory_limit}}", format_size(problem.limits.memory)}};
  for (const auto& [placeholder, value] : values)
    chosen.text = replace_all(chosen.text, placeholder, harmless_in_source(printable_line(value)));
  return chosen;
}

std::string_view checker_skeleton() {
  return R"(// checker INPUT OUTPUT ANSWER exits with 0 if the output is right, and with 1 if it is wrong.
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>
using namespace std;

[[noreturn]] void wrong(const string& why) {
  cerr << why << '\n';
  exit(1);
}

int main(int, char** argv) {
  ifstream input(argv[1]), output(argv[2]), answer(argv[3]);

  // Replace this with the problem's own rule. As it stands, it compares the words.
  string given;
  for (string expected; answer >> expected;) {
    if (!(output >> given)) wrong("the output ends too early");
    if (given != expected) wrong("expected " + expected + ", got " + given);
  }

  if (output >> given) wrong("the output goes on after its end");
}
)";
}

std::string_view interactor_skeleton() {
  return R"(// interactor INPUT talks to the solution through cin and cout. It exits with 0 if the solution is
// right, and with 1 if it is wrong.
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>
using namespace std;

[[noreturn]] void wrong(const string& why) {
  cerr << why << '\n';
  exit(1);
}

int main(int, char** argv) {
  ifstream input(argv[1]);

  // Replace this with the problem's own game. Here a test holds n and a secret number up to n. The
  // solution asks "? x" and is told <, > or =, and it ends with "! x".
  long long n = 0, secret = 0;
  input >> n >> secret;
  cout << n << endl;
  for (int queries = 0; queries <= 30; ++queries) {
    string kind;
    long long x = 0;
    if (!(cin >> kind >> x)) wrong("expected ? or !, and a number");
    if (kind == "!" && x == secret) return 0;
    if (kind != "?") wrong("the secret was " + to_string(secret));
    cout << (secret < x ? "<" : secret > x ? ">" : "=") << endl;  // endl flushes.
  }
  wrong("too many queries");
}
)";
}

}  // namespace wavefront
