#include "judge/authoring/suite_problem.h"

#include <algorithm>

#include "judge/base/error.h"

namespace wavefront {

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
  const Words taken = split_words("checker drawing generator interactor judge reference validator");
  if (std::ranges::count(taken, name) > 0 || name.ends_with("_test"))
    fail("the name '{}' has another use in the suite", name);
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
