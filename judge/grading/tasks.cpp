#include "judge/grading/tasks.h"

#include "judge/formats/archive.h"
#include "judge/formats/format.h"
#include "judge/formats/lemon.h"
#include "judge/formats/loose_tests.h"
#include "judge/formats/suite.h"
#include "judge/formats/target.h"
#include "judge/grading/encoding.h"

namespace wavefront {
namespace {

using Loaders = std::vector<std::pair<std::string, std::function<Problem()>>>;

std::optional<fs::path> cdf_in(const fs::path& folder) {
  std::optional<fs::path> found;
  for (const auto& [name, is_folder] : list_folder(folder)) {
    if (is_folder || !lowercase(name).ends_with(".cdf")) continue;
    if (found) fail("{} has several .cdf files; keep one", display_path(folder));
    found = folder / name;
  }
  return found;
}

Problem suite_problem(const std::string& name) {
  return load_folder(Suite::current().folder(name));
}

// An empty folder that is named after a problem of the suite stands for it.
Problem problem_at(const fs::path& path) {
  if (fs::is_directory(path) && list_folder(path).empty() && Suite::current().has(path.filename()))
    return suite_problem(path.filename());
  Problem problem = load_target(fs::is_directory(path) ? real_path(path) : path.native()).problem;
  if (format_of(problem.folder) == nullptr && archive_in(path).empty())
    problem.tests = tests_under(problem.folder);
  return problem;
}

Loaders loaders_of(const ClassFolders& folders, const std::vector<Contestant>& contestants,
                   const std::string& encoding) {
  Loaders loaders;
  if (const std::optional<fs::path> cdf = cdf_in(folders.root)) {
    for (const Setting& task : lemon_tasks(*cdf))
      loaders.emplace_back(lemon_source_name(task),
                           [task, &folders] { return load_lemon_task(task, folders.problems); });
    return loaders;
  }
  for (const auto& [name, is_folder] : list_folder(folders.problems)) {
    const fs::path path = folders.problems / name;
    if (name == "__MACOSX" || (!is_folder && (archive_in(path) != path ||
                                              fs::is_directory(folders.problems / path.stem()))))
      continue;
    loaders.emplace_back(decoded_name(is_folder ? name : path.stem().native(), encoding),
                         [path] { return problem_at(path); });
  }
  if (fs::exists(folders.problems)) return loaders;
  for (const std::string& name : Suite::current().names()) {
    const auto has_tried = [&](const Contestant& each) {
      return find_hand_in(each.folder, name, {}, encoding).state == HandIn::State::found;
    };
    if (std::ranges::any_of(contestants, has_tried))
      loaders.emplace_back(name, [name] { return suite_problem(name); });
  }
  return loaders;
}

}  // namespace

std::vector<Task> tasks_of_class(const ClassFolders& folders,
                                 const std::vector<Contestant>& contestants,
                                 const std::string& encoding,
                                 const std::function<void(Problem&)>& adjust) {
  std::vector<Task> tasks;
  for (const auto& [name, load] : loaders_of(folders, contestants, encoding)) {
    if (std::ranges::count(tasks, name, &Task::name) > 0) fail("two problems are named {}", name);
    Task& task = tasks.emplace_back(Task{name});
    try {
      Problem problem = load();
      problem.name = name;
      if (problem.tests.tests.empty())
        fail("no tests in {}; they are named {}", display_path(problem.folder), test_layouts);
      if (problem.tests.lower_is_better)
        fail<Unsupported>("its lowest score is the best, so it cannot be added to a total");
      adjust(problem);
      if (!problem.tests.is_scored) problem.tests.score_out_of(100);
      task.problem = std::move(problem);
    } catch (const Error& error) {
      task.error = error.what();
    }
  }
  return tasks;
}

}  // namespace wavefront
