#include "judge/authoring/saving.h"

#include "judge/formats/shared_folder.h"
#include "judge/formats/test_names.h"

#include <fmt/format.h>

namespace wavefront {
fs::path folder_for_new_tests(const Problem& problem) {
  if (!problem.takes_new_tests) return fs::path("stress-tests") / problem.name;
  for (const DeclaredTest& test : problem.tests.tests) {
    if (test.files() == nullptr || !is_within(test.files()->input, problem.folder.native()))
      continue;
    const fs::path folder = fs::path(test.files()->input).parent_path();
    return answer_folders_for(folder.filename()).empty() ? folder : folder.parent_path();
  }
  return problem.folder / "tests";
}

fs::path place_for_new_test(const std::string& name, const std::string& wanted,
                            const Problem& problem, const fs::path& solution) {
  if (wanted.ends_with('/')) return wanted + name;
  if (!wanted.empty())
    return wanted.ends_with(".in") ? wanted.substr(0, wanted.size() - 3) : wanted;
  // Where several problems share a folder, the name says whose test it is.
  const bool is_shared = problem.takes_new_tests && has_tests_named_after(problem.tests, solution);
  return folder_for_new_tests(problem) / (is_shared ? solution.stem().native() + '-' + name : name);
}

fs::path save_test(const NewTest& test, const fs::path& place) {
  make_folders(place.parent_path());
  for (int number = 1;; ++number) {
    const std::string base = place.string() + (number == 1 ? "" : fmt::format("-{}", number));
    const auto holds = [&](const char* extension, const std::string& text) {
      return fs::exists(base + extension) && read_file(base + extension) == text;
    };
    const bool has_answer = fs::exists(base + ".ans") || fs::exists(base + ".out");
    if (holds(".in", test.input) && (test.answer ? holds(".ans", *test.answer) : !has_answer))
      return base;
    if (has_answer || (!holds(".in", test.input) && !write_new_file(base + ".in", test.input)))
      continue;
    if (!test.answer || write_new_file(base + ".ans", *test.answer)) return base;
  }
}

}  // namespace wavefront
