#include "judge/judging/generated_tests.h"

#include "judge/base/hash.h"
#include "judge/base/parallel.h"
#include "judge/description/input_description.h"

namespace wavefront {
namespace {

Test test_in(const fs::path& folder, const DeclaredTest& declared) {
  return {declared.name, folder / "test.in", folder / "test.ans", declared.settings};
}

CacheEntry generate(const Problem& problem, const TestRunner& runner, const DeclaredTest& declared,
                    const Program& generator, const std::optional<InputDescription>& description,
                    const Program& reference) {
  const Recipe& recipe = *declared.recipe();
  Fingerprint key;
  key.add(description ? description->text() : generator.fingerprint)
      .add(reference.fingerprint)
      .add(recipe.input_hash);
  key.add(problem.input_file).add(problem.output_file);
  const Words arguments =
      description ? recipe.arguments : problem.arguments_for_generator(recipe.arguments);
  for (const std::string& argument : arguments) key.add(argument);
  return CacheEntry::find_or_make(key.hex(), [&](const fs::path& folder) {
    const Test test = test_in(folder, declared);
    if (description)
      write_file(test.input, about(test.name, [&] { return description->generate(arguments); }));
    if (!description)
      run_generator(generator, arguments, File::create(test.input), problem.tool_limits);
    const std::string hash = xxh64(File::open(test.input));
    if (!recipe.input_hash.empty() && hash != recipe.input_hash) {
      fail<HashMismatch>(
          "{}: the input of {} has the hash {}, not {}; if the generator was changed on purpose, "
          "pin the new one",
          display_path(problem.folder / "problem.yaml"), test.name, hash, recipe.input_hash);
    }
    runner.write_answer(reference, test);
  });
}

}  // namespace

ReadyTests make_ready(const Problem& problem, const TestRunner& runner,
                      const std::vector<DeclaredTest>& declared, int jobs) {
  ReadyTests ready;
  ready.tests.resize(declared.size());
  std::vector<size_t> wanted;
  for (size_t i = 0; i < declared.size(); ++i) {
    if (const TestFiles* files = declared[i].files()) {
      ready.tests[i] = {declared[i].name, files->input, files->answer, declared[i].settings};
    } else {
      wanted.push_back(i);
    }
  }
  if (wanted.empty()) return ready;

  Program programs[2];
  const std::optional<Source> sources[] = {problem.generator, problem.reference};
  parallel_for(2, jobs, [&](size_t i) {
    if (const std::optional<Source>& source = sources[i])
      programs[i] = build_tool(*source, runner.secrets());
  });
  const auto description = problem.generator
                               ? std::nullopt
                               : std::optional(InputDescription::load(problem.description.value()));
  ready.generated.resize(wanted.size());
  parallel_for(wanted.size(), jobs, [&](size_t i) {
    const DeclaredTest& test = declared[wanted[i]];
    ready.generated[i] = generate(problem, runner, test, programs[0], description, programs[1]);
    ready.tests[wanted[i]] = test_in(ready.generated[i]->folder(), test);
  });
  return ready;
}

}  // namespace wavefront
