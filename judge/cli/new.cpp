#include <fmt/format.h>

#include "judge/authoring/suite_problem.h"
#include "judge/authoring/templates.h"
#include "judge/base/error.h"
#include "judge/cli/commands.h"
#include "judge/formats/problem_folder.h"
#include "judge/formats/target.h"
#include "judge/program/config.h"
#include "judge/report/terminal.h"

namespace wavefront {
namespace {

Layout layout_for(const std::string& name, NewProblem& problem) {
  if (!contains(name, "://") && layout_from_url("https://" + name, ""))
    return layout_for("https://" + name, problem);
  if (contains(name, "://")) {
    problem.url = printable_line(name);
    if (const std::optional<Layout> layout = layout_from_url(name, "")) return *layout;
    fail("that URL gives no short name; give a NAME in its place, or use 'judge import'");
  }
  const Language* const language = language_with_extension(fs::path(name).extension());
  if (language == nullptr) return Layout::within(full_path(name));
  if (problem.language.empty()) problem.language = language->name;
  if (const Language& asked = language_named(problem.language);
      &asked != language && (asked.name != "pypy" || language->name != "python"))
    fail("{} is not a name for a source in {}", name, asked.name);
  return Layout::beside(full_path(name).replace_extension());
}

std::string add_tools(const fs::path& folder, const NewOptions& options) {
  std::string message;
  const auto add = [&](const char* name, std::string_view text) {
    if (!write_new_file(folder / name, text))
      fail("{} exists already", display_path(folder / name));
    message += fmt::format("Created {}, to fill in\n", display_path(folder / name));
  };
  if (options.checker) add("checker.cpp", checker_skeleton());
  if (options.interactor) add("interactor.cpp", interactor_skeleton());
  return message;
}

std::string add_language(const Layout& layout, const NewProblem& problem) {
  const auto [source, is_new] = write_source(layout, problem);
  if (!is_new) fail("{} exists already", display_path(source));
  return fmt::format("Created {}, for the same problem\n", display_path(source));
}

std::string start_own_problem(const NewOptions& options) {
  NewProblem problem{.tests = {{"", ""}}, .language = options.language};
  const Layout layout = layout_for(options.name, problem);
  const bool wants_tools = options.checker || options.interactor;
  if (wants_tools && is_problem_folder(layout.folder)) return add_tools(layout.folder, options);
  if (layout.has_source_beside && is_problem_folder(layout.folder))
    return add_language(layout, problem);
  if (fs::exists(fs::symlink_status(layout.folder)))
    fail("{} exists already", display_path(layout.folder));
  const std::string source = display_path(start_problem(layout, problem));
  return fmt::format("Created {}\n{}Put a sample into {} and 1.ans, then: {} run {} --watch\n",
                     source, add_tools(layout.folder, options),
                     display_path(layout.folder / "tests/1.in"), shell_quote(options.judge),
                     shell_quote(source));
}

std::string start_attempt_at(const fs::path& original, const NewOptions& options) {
  const fs::path folder = full_path(options.name);
  if (is_attempt(folder))
    return add_language(Layout::within(folder), {.language = options.language});
  if (fs::exists(fs::symlink_status(folder))) fail("{} exists already", display_path(folder));
  const std::string source = display_path(
      start_attempt(Layout::within(folder), load_problem_folder(original), options.language));
  return fmt::format(
      "Created {}, with the problem's own tests and checker\nRead {}, then: {} run {} --watch\n",
      source, display_path(folder / "statement.md"), shell_quote(options.judge),
      shell_quote(source));
}

std::string start(const NewOptions& options) {
  const std::string& name = options.name;
  if (name.empty()) fail("the name is empty");
  if (!options.language.empty()) about("--language", [&] { language_named(options.language); });
  const bool is_plain =
      name.find_first_of("./") == std::string::npos && !options.checker && !options.interactor;
  if (is_plain && Suite::current().has(name))
    return start_attempt_at(Suite::current().folder(name), options);
  const std::optional<Suite> suite = Suite::around_here();
  if (!suite || !is_plain || !options.language.empty()) return start_own_problem(options);
  add_suite_problem(*suite, name);
  return fmt::format(
      "Created {} and {}\nIt is sound as it stands; make it yours, then: {} verify {}\n",
      display_path(suite->folder(name)), display_path(suite->testdata(name)),
      shell_quote(options.judge), name);
}

}  // namespace

ExitStatus new_command(const NewOptions& options) {
  Terminal().print(printable(start(options)));
  return all_accepted;
}

}  // namespace wavefront
