#include <map>

#include "judge/base/text.h"
#include "judge/testing/fixture.h"

namespace wavefront {
namespace {

struct Mistake {
  std::string file;
  std::string verdict;  // * where undefined behaviour decides it
  std::map<std::string, std::string> settings{{"with", "--time-limit 400ms --memory-limit 100M"}};
  std::string source{};
  int line = 0;
};

void PrintTo(const Mistake& mistake, std::ostream* out) { *out << mistake.file; }

std::vector<Mistake> all_mistakes() {
  std::vector<Mistake> mistakes;
  const std::string text = read_file(SOURCE_FOLDER "/judge/explain/mistakes.txt");
  for (const std::string_view line : split_lines(text)) {
    const Words words = split_at(line, " ");
    if (line.starts_with("=== ")) {
      mistakes.push_back({words[1], words[2]});
    } else if (mistakes.empty()) {
      continue;
    } else if (Mistake& last = mistakes.back(); last.source.empty() && words[0].ends_with(':')) {
      last.settings[words[0].substr(0, words[0].size() - 1)] = line.substr(words[0].size() + 1);
    } else {
      last.source.append(line) += '\n';
      if (line.ends_with("HERE")) last.line = static_cast<int>(split_lines(last.source).size());
    }
  }
  return mistakes;
}

class Mistakes : public Judge, public testing::WithParamInterface<Mistake> {};

TEST_P(Mistakes, AreExplained) {
  const Mistake& mistake = GetParam();
  const std::map<std::string, std::string> toolchains = {
      {".java", "javac"}, {".rs", "rustc"}, {".js", "node"},   {".go", "go"},
      {".pypy", "pypy3"}, {".pas", "fpc"},  {".kt", "kotlinc"}};
  const auto toolchain = toolchains.find(fs::path(mistake.file).extension());
  if (toolchain != toolchains.end() && shell("command -v " + toolchain->second).status != 0)
    GTEST_SKIP() << toolchain->second << " is not installed";
  // In a folder that stays, so that the builds are reused from one run of the tests to the next.
  const fs::path folder =
      fs::path(SOURCE_FOLDER) / "build/test-mistakes" / fs::path(mistake.file).stem();
  write(folder / mistake.file, mistake.source);
  write(folder / "1.in", replace_all(mistake.settings.at("in"), "|", "\n") + '\n');
  write(folder / "1.ans", replace_all(mistake.settings.at("ans"), "|", "\n") + '\n');
  const Explained why =
      explained(shell_quote((folder / mistake.file).native()) + ' ' + mistake.settings.at("with"));
  EXPECT_TRUE(mistake.verdict == "*" || why.verdict == mistake.verdict) << why.report;
  EXPECT_THAT(why.text.substr(0, why.text.find('\n')), HasSubstr(mistake.settings.at("says")))
      << why.report;
  if (mistake.line == 0) return;
  EXPECT_EQ(fs::path(why.file).filename(), mistake.file);
  EXPECT_EQ(why.line, mistake.line);
  EXPECT_THAT(why.report,
              testing::ContainsRegex("> +" + std::to_string(mistake.line) + " \\| [^\n]*HERE"));
}

INSTANTIATE_TEST_SUITE_P(Ordinary, Mistakes, testing::ValuesIn(all_mistakes()));

}  // namespace
}  // namespace wavefront
