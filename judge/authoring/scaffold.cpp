#include "judge/authoring/scaffold.h"

#include <algorithm>

#include "judge/base/places.h"
#include "judge/base/settings.h"

namespace wavefront {
namespace {

constexpr std::string_view default_template = R"(#include <bits/stdc++.h>
using namespace std;

int main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);

  return 0;
}
)";

fs::path write_source(const fs::path& folder) {
  std::string extension = ".cpp";
  std::string text(default_template);
  for (const FolderEntry& entry : list_folder(config_folder())) {
    const fs::path file = config_folder() / entry.name;
    if (file.stem() != "template" || entry.name.ends_with('~')) continue;
    extension = file.extension();
    text = read_file(file);
    break;
  }
  // Java wants a file named after its class.
  fs::path source =
      folder / ((extension == ".java" ? "Main" : folder.filename().string()) + extension);
  write_new_file(source, text);
  return source;
}

std::string settings_of(const NewProblem& problem) {
  std::string text = "format: 1\n";
  const auto add = [&](std::string_view key, const std::string& value) {
    if (!value.empty()) text += fmt::format("{}: {}\n", key, yaml_quote(value));
  };
  add("title", problem.title);
  add("url", problem.url);
  text += fmt::format("time_limit: {}s\nmemory_limit: {}M\n", to_seconds(problem.limits.time),
                      problem.limits.memory / mib);
  add("input_file", problem.input_file);
  add("output_file", problem.output_file);
  // The samples of an interactive problem are no input and answer, so judging has to wait for it.
  if (problem.interactive)
    text += "interactor: interactor.cpp  # write this to judge the problem\n";
  return text;
}

}  // namespace

fs::path start_problem(const fs::path& folder, const NewProblem& problem) {
  make_folders(folder / "tests");
  write_new_file(folder / "problem.yaml", settings_of(problem));
  for (size_t i = 0; i < problem.tests.size(); ++i) {
    const std::string base = folder / "tests" / std::to_string(i + 1);
    if (write_new_file(base + ".in", problem.tests[i].input))
      write_new_file(base + ".ans", problem.tests[i].answer);
  }
  return write_source(folder);
}

void add_suite_problem(const Suite& suite, const std::string& name) {
  const auto is_allowed = [](char byte) {
    return is_digit(byte) || byte == '_' || (byte >= 'a' && byte <= 'z');
  };
  if (!std::ranges::all_of(name, is_allowed) || !is_letter(name[0])) {
    fail(
        "'{}' cannot name a problem of the suite: start with a letter, and use a-z, 0-9 and _. For "
        "a folder of your own, write ./{}",
        name, name);
  }
  // The name is also that of a source file in the folder, and of a program in the build.
  const Words taken = split_words(
      "all checker clean drawing generator help install interactor judge package reference test "
      "validator");
  if (std::ranges::count(taken, name) > 0) fail("the name '{}' has another use in the suite", name);
  for (const fs::path& folder : {suite.folder(name), suite.testdata(name)}) {
    if (fs::exists(fs::symlink_status(folder))) fail("{} exists already", display_path(folder));
  }
  for (const auto& [from, to] : {std::pair(suite.folder("template"), suite.folder(name)),
                                 std::pair(suite.testdata("template"), suite.testdata(name))}) {
    if (!fs::is_directory(from)) fail("the template {} is missing", display_path(from));
    for (const fs::path& file : files_under(from)) {
      // The template's settings have another name, so that it is not taken for a problem.
      const std::string relative = file.lexically_relative(from);
      const fs::path target =
          to /
          (relative == "template.yaml" ? "problem.yaml" : replace_all(relative, "template", name));
      make_folders(target.parent_path());
      write_new_file(target, replace_all(read_file(file), "{{name}}", name));
    }
  }
}

}  // namespace wavefront
