#include "judge/grading/tasks.h"

#include "judge/base/hash.h"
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

// A .zip beside a folder of its name is what that folder came from.
bool is_problem_archive(const fs::path& path) {
  return archive_in(path) == path && !fs::is_directory(fs::path(path).replace_extension());
}

// Its start is enough to tell.
bool is_legacy_text(const std::string& path) {
  if (!fs::is_regular_file(path)) return false;
  std::string start = File::open(path).read(64 * kib);
  if (start.size() == 64 * kib) start.resize(start.rfind('\n') + 1);
  return !is_utf8(start) && !contains(start, std::string(1, '\0'));
}

// Programs then all print UTF-8. Where the inputs are not UTF-8, their bytes may be the very point.
// Returns false in that case.
bool convert_answers(Problem& problem, const std::string& encoding) {
  const auto has_legacy_input = [](const DeclaredTest& test) {
    return test.files() != nullptr && is_legacy_text(test.files()->input);
  };
  if (std::ranges::any_of(problem.tests.tests, has_legacy_input)) return false;
  for (DeclaredTest& test : problem.tests.tests) {
    auto* const files = std::get_if<TestFiles>(&test.data);
    const auto text = files != nullptr && is_legacy_text(files->answer)
                          ? to_utf8(read_file(files->answer), encoding)
                          : std::nullopt;
    if (!text) continue;
    files->answer =
        kept_in_cache(Fingerprint().add("answer").add(*text).hex(),
                      [&](const fs::path& folder) { write_file(folder / "test.ans", *text); }) /
        "test.ans";
  }
  return true;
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
    if (name == "__MACOSX" || (!is_folder && !is_problem_archive(path))) continue;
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

std::vector<fs::path> files_among_problems(const ClassFolders& folders) {
  std::vector<fs::path> files;
  if (cdf_in(folders.root)) return files;
  for (const auto& [name, is_folder] : list_folder(folders.problems)) {
    if (!is_folder && !is_problem_archive(folders.problems / name))
      files.push_back(folders.problems / name);
  }
  return files;
}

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
      task.tests_are_utf8 = convert_answers(problem, encoding);
      task.problem = std::move(problem);
    } catch (const Error& error) {
      task.error = error.what();
    }
  }
  return tasks;
}

}  // namespace wavefront
