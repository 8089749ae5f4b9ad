#include "judge/formats/target.h"

#include <algorithm>

#include "judge/base/error.h"
#include "judge/formats/archive.h"
#include "judge/formats/bystanders.h"
#include "judge/formats/cph.h"
#include "judge/formats/format.h"
#include "judge/formats/hydro.h"
#include "judge/formats/loose_tests.h"
#include "judge/formats/luogu.h"
#include "judge/formats/polygon.h"
#include "judge/formats/problem_folder.h"
#include "judge/formats/shared_folder.h"
#include "judge/formats/suite.h"
#include "judge/program/config.h"

namespace wavefront {
namespace {

Problem problem_of_source(const fs::path& source) {
  if (const auto own = problem_folder_beside(source)) return load_problem_folder(*own);
  const fs::path folder = source.parent_path();
  // A problem's own submissions lie in wrong/, accepted/, solutions/ or submissions/VERDICT/.
  const fs::path above = folder.parent_path();
  fs::path owner = folder.filename() == "wrong" || folder.filename() == "accepted" ? above : folder;
  if (folder.filename() == "solutions" && is_polygon_package(above)) owner = above;
  if (above.filename() == "submissions") owner = above.parent_path();
  if (const Format* format = format_of(folder)) return format->load(folder);
  if (const Format* format = owner != folder ? format_of(owner) : nullptr)
    return format->load(owner);
  for (const char* name : {"test", "tests", "testdata"}) {
    const fs::path tests = folder / name;
    if (fs::is_directory(tests) && (is_hydro_problem(tests) || is_luogu_problem(tests)))
      return load_folder(tests);
  }
  const std::optional<Problem> saved = load_cph_problem(source);
  Problem problem = saved.value_or(Problem::named(source.stem(), folder));
  TestSet near = without_tests_of_other_sources(tests_near(folder), source);
  problem.tests = saved ? saved->tests.followed_by(near) : std::move(near);
  return problem;
}

void add_problems_within(const fs::path& folder, const fs::path& name, int depth, Words& names) {
  for (const auto& [entry, is_folder] : list_folder(folder)) {
    if (is_folder && access((folder / entry).c_str(), R_OK | X_OK) != 0) continue;
    // A contest's archive may hold an archive for each problem.
    if (is_folder ? format_of(folder / entry) != nullptr
                  : !archive_in(name).empty() && !archive_in(folder / entry).empty()) {
      names.push_back(name / entry);
    } else if (is_folder && depth > 1) {
      add_problems_within(folder / entry, name / entry, depth - 1, names);
    }
  }
}

// All of an archive is meant, and none of it is the user's own code.
Problem load_unpacked(const fs::path& folder, const fs::path& archive) {
  Problem problem = load_folder(folder);
  if (format_of(folder) == nullptr) problem.tests = tests_under(folder);
  if (format_of(folder) == nullptr && folder == through_archive(archive))
    problem.name = archive.stem();
  problem.takes_new_tests = false;
  problem.for_each_source([&](Source& source) { source.package = folder; });
  problem.tests.keep_private(archive);
  return problem;
}

Words things_here() {
  Words names = Suite::current().names();
  for (FolderEntry& entry : list_folder(".")) names.push_back(std::move(entry.name));
  return names;
}

}  // namespace

TestSet load_tests(const fs::path& folder, const Problem& problem) {
  if (folder == problem.folder && format_of(folder) != nullptr && !problem.takes_new_tests)
    return problem.tests;
  TestSet set = tests_under(folder);
  // The problem's own tests keep their settings.
  std::map<std::string_view, SharedSettings> own;
  for (const DeclaredTest& test : problem.tests.tests) {
    if (test.files() != nullptr) own[test.files()->input] = test.settings;
  }
  for (DeclaredTest& test : set.tests) {
    const auto found = own.find(test.files()->input);
    test.settings = found != own.end() ? found->second : problem.usual_settings;
  }
  return set;
}

std::optional<fs::path> problem_around(const fs::path& tests) {
  if (format_of(tests) != nullptr) return tests;
  for (fs::path folder = tests; folder.has_relative_path(); folder = folder.parent_path()) {
    const fs::path name = folder.filename();
    if ((name == "test" || name == "tests" || name == "data") &&
        fs::exists(folder.parent_path() / "problem.yaml"))
      return folder.parent_path();
  }
  return std::nullopt;
}

Words targets_here() {
  const fs::path here = fs::current_path();
  if (format_of(here) != nullptr) return {"."};
  Words sources;
  for (const auto& [name, is_folder] : list_folder(here)) {
    if (!is_folder && language_with_extension(fs::path(name).extension()) != nullptr)
      sources.push_back(name);
  }
  Words of_a_contest = sources;
  std::erase_if(of_a_contest,
                [&](const std::string& source) { return !problem_folder_beside(here / source); });
  if (!of_a_contest.empty()) return of_a_contest;
  const auto is_tool = [](const fs::path& source) { return is_named_like_a_tool(source.stem()); };
  if (sources.size() > 1) std::erase_if(sources, is_tool);
  const Problem problem = load_folder(here);
  if (problem.tests.tests.empty() && (sources.empty() || problem.tests.notes.empty())) return {};
  if (sources.empty()) fail("this folder has tests, but no solution in a known language; name one");
  if (sources.size() == 1) return sources;
  const auto has_own_tests = [&](const std::string& source) {
    return has_tests_named_after(problem.tests, source);
  };
  if (std::ranges::all_of(sources, has_own_tests)) return sources;
  if (!problem.submissions.empty()) return {problem.submissions[0].name};
  fail("this folder has several sources, so name one: {}", fmt::join(sources, ", "));
}

Words problems_within(const std::string& name) {
  const fs::path folder = through_archive(name);
  Words names;
  if (!fs::is_directory(folder) || format_of(folder) != nullptr || Suite::current().has(name))
    return names;
  add_problems_within(folder, name, 2, names);
  const auto is_loose = [&](const DeclaredTest& test) {
    return std::ranges::none_of(names, [&](const std::string& each) {
      return is_within(test.files()->input, through_archive(each).native());
    });
  };
  if (!names.empty() && std::ranges::any_of(tests_near(folder).tests, is_loose)) names.clear();
  return names;
}

Target load_target(const std::string& name) {
  const fs::path path = through_archive(name);
  if (const fs::path archive = archive_in(name); !archive.empty()) {
    if (!fs::exists(path)) fail("there is no {}", name);
    if (fs::is_directory(path)) return {load_unpacked(path, archive)};
    return {load_unpacked(problem_of_source(path).folder, archive), path};
  }
  // A program or a plain folder that happens to be called "maze" does not hide the problem.
  if (name.find_first_of("./") == std::string::npos && format_of(path) == nullptr) {
    const Suite suite = Suite::current();
    // Within an attempt at it, the name means that attempt, with the tests that it has gained.
    if (suite.has(name) && fs::current_path().filename() == name && is_attempt("."))
      return {load_problem_folder(fs::current_path())};
    if (suite.has(name)) return {load_problem_folder(suite.folder(name))};
  }
  if (fs::is_directory(path)) return {load_folder(path)};
  if (fs::exists(path)) return {problem_of_source(path), path};
  const Words nearby = things_here();
  const bool means_a_file = close_match(name, nearby) || contains(name, ".");
  fail("there is no problem, folder or file named '{}'{}", name,
       suggest(name, means_a_file ? nearby : Suite::current().names()));
}

}  // namespace wavefront
