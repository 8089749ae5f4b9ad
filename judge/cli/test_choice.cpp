#include "judge/cli/test_choice.h"

#include "judge/authoring/saving.h"
#include "judge/base/error.h"

namespace wavefront {

DeclaredTest test_named(const Problem& problem, const std::string& name) {
  const std::string path = full_path(name);
  Words names;
  for (DeclaredTest test : problem.tests.tests) {
    names.push_back(test.name);
    auto* const files = std::get_if<TestFiles>(&test.data);
    if (test.name != name && test.name != "generated/" + name &&
        (files == nullptr || files->input != path))
      continue;
    if (files != nullptr && !fs::exists(files->answer)) files->answer.clear();
    return test;
  }
  const std::string saved = full_path(folder_for_new_tests(problem) / name);
  for (const fs::path input : {path, path + ".in", saved, saved + ".in"}) {
    if (!fs::is_regular_file(input)) continue;
    const fs::path answer = fs::path(input).replace_extension(".ans");
    return {name, TestFiles{input, input.extension() == ".in" && fs::exists(answer) ? answer : ""},
            problem.usual_settings};
  }
  if (fs::exists(path))
    fail("{} is not a plain file; to read from it, write < {}", name, shell_quote(name));
  fail("{} has no test, and there is no file, named '{}'{}", problem.name, name,
       suggest(name, names));
}

DeclaredTest test_from_standard_input(const Problem& problem, const Temporary& copy) {
  constexpr uint64_t largest = gib;
  const File file = File::create(copy.path());
  char block[64 * kib];
  uint64_t size = 0;
  for (ssize_t count = 0; (count = read(STDIN_FILENO, block, sizeof block)) != 0;) {
    if (count < 0) fail_errno("cannot read standard input");
    size += count;
    if (size > largest) fail("standard input has more than {}; name a file", format_size(largest));
    file.write({block, static_cast<size_t>(count)});
  }
  return {"standard input", TestFiles{copy.path(), ""}, problem.usual_settings};
}

}  // namespace wavefront
