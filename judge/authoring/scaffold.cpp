#include "judge/authoring/scaffold.h"

#include <yaml-cpp/yaml.h>

#include "judge/authoring/templates.h"
#include "judge/base/settings.h"

namespace wavefront {
namespace {

// `solution` is empty if the source lies in the problem's folder.
std::string settings_of(const NewProblem& problem, const std::string& solution) {
  YAML::Emitter yaml;
  yaml << YAML::BeginMap << "format" << 1;
  const auto add_text = [&](const char* key, const std::string& value) {
    if (!value.empty()) yaml << key << YAML::DoubleQuoted << value;
  };
  add_text("solution", solution);
  add_text("attempt_at", problem.attempt_at);
  if (!problem.attempt_at.empty()) return fmt::format("{}\n", (yaml << YAML::EndMap).c_str());
  add_text("title", problem.title);
  add_text("url", problem.url);
  yaml << "time_limit" << fmt::format("{}s", to_seconds(problem.limits.time));
  yaml << "memory_limit" << fmt::format("{}M", static_cast<double>(problem.limits.memory) / mib);
  add_text("input_file", problem.input_file);
  add_text("output_file", problem.output_file);
  // The samples of an interactive problem are no input and answer, so judging has to wait for it.
  if (problem.interactive) {
    yaml << "interactor"
         << "interactor.cpp" << YAML::Comment("write this to judge the problem");
  }
  return fmt::format("{}\n", (yaml << YAML::EndMap).c_str());
}

void write_samples(const fs::path& folder, const NewProblem& problem) {
  for (size_t i = 0; i < problem.tests.size(); ++i) {
    const std::string base = folder / "tests" / std::to_string(i + 1);
    if (write_new_file(base + ".in", problem.tests[i].input))
      write_new_file(base + ".ans", problem.tests[i].answer);
  }
}

}  // namespace

std::pair<fs::path, bool> write_source(const Layout& layout, const NewProblem& problem) {
  const fs::path& folder = layout.folder;
  const std::string name = folder.filename();
  const auto [extension, text] = solution_template(problem, name);
  // Java wants a file named after its class, though the judge can do without.
  const fs::path source = layout.has_source_beside
                              ? folder.parent_path() / (name + extension)
                              : folder / ((extension == ".java" ? "Main" : name) + extension);
  return {source, write_new_file(source, text)};
}

bool complete_problem(const fs::path& folder, const NewProblem& problem) {
  const fs::path first[] = {folder / "tests/1.in", folder / "tests/1.ans"};
  if (problem.tests.empty() || !std::ranges::all_of(first, [](const fs::path& file) {
        return fs::exists(file) && fs::is_empty(file);
      }))
    return false;
  for (const fs::path& file : first) fs::remove(file);
  write_samples(folder, problem);
  const std::optional<Setting> solution = Setting::load(folder / "problem.yaml").find("solution");
  const std::string source = solution ? solution->text() : "";
  if (read_file(folder / "problem.yaml") == settings_of({.url = problem.url}, source))
    write_file(folder / "problem.yaml", settings_of(problem, source));
  return true;
}

fs::path start_problem(const Layout& layout, const NewProblem& problem) {
  make_folders(layout.folder / "tests");
  fs::path source = write_source(layout, problem).first;
  write_new_file(
      layout.folder / "problem.yaml",
      settings_of(problem, layout.has_source_beside ? "../" + source.filename().native() : ""));
  write_samples(layout.folder, problem);
  return source;
}

fs::path start_attempt(const Layout& layout, const Problem& original, const std::string& language) {
  const std::string readme = read_file(original.folder / "README.md");
  fs::path source = start_problem(layout, {.title = original.title,
                                           .limits = original.limits,
                                           .language = language,
                                           .attempt_at = original.name});
  // The pictures, and all from the idea on, would give the solution away.
  std::string statement;
  for (const std::string_view line : split_lines(readme)) {
    if (line == "## Idea") break;
    if (!line.starts_with("![")) statement.append(line) += '\n';
  }
  write_new_file(
      layout.folder / "statement.md",
      fmt::format("{}\n\nEach test may take {} and {}.\n", trim(statement),
                  format_duration(original.limits.time), format_size(original.limits.memory)));
  return source;
}

}  // namespace wavefront
