#include "judge/judging/generated_tests.h"

#include "judge/base/hash.h"
#include "judge/base/parallel.h"
#include "judge/description/input_description.h"
#include "judge/judging/data_files.h"
#include "judge/tools/tool.h"

namespace wavefront {
namespace {

Test test_in(const fs::path& folder, const DeclaredTest& declared) {
  return {declared.name, folder / "test.in", folder / "test.ans", declared.settings};
}

class TestMaker {
 public:
  TestMaker(const Problem& problem, const TestRunner& runner,
            const std::vector<const Recipe*>& recipes, int jobs)
      : problem_(problem), runner_(runner) {
    std::map<fs::path, const Source*> wanted;
    for (const Recipe* recipe : recipes) {
      if (recipe->stored_answer.empty())
        wanted.emplace(problem.reference.value().path, &*problem.reference);
      if (const std::optional<Source>& generator = generator_of(*recipe)) {
        wanted.emplace(generator->path, &*generator);
      } else if (recipe->stored_input.empty() && !description_) {
        description_ = InputDescription::load(problem.description.value());
      }
    }
    std::vector<std::pair<Program*, const Source*>> builds;
    builds.reserve(wanted.size());
    for (const auto& [path, source] : wanted) builds.emplace_back(&programs_[path], source);
    parallel_for(builds.size(), jobs, [&](size_t i) {
      *builds[i].first = build_tool(*builds[i].second, runner.secrets());
    });
  }

  CacheEntry make(const DeclaredTest& declared, bool afresh) const {
    const Recipe& recipe = *declared.recipe();
    const Program* const reference =
        recipe.stored_answer.empty() ? &programs_.at(problem_.reference.value().path) : nullptr;
    Fingerprint key = origin_of(recipe);
    key.add(reference != nullptr ? reference->fingerprint : read_file(recipe.stored_answer));
    key.add(recipe.written_file).add(recipe.input_hash);
    key.add(problem_.input_file).add(problem_.output_file);
    const std::string alias = key.hex();
    const auto claim = CacheEntry::claim(alias);
    const std::optional<CacheEntry> known =
        afresh ? std::nullopt : CacheEntry::find_by_alias(alias);
    if (known && DataFiles::are_unchanged(read_file(known->folder() / "read"), problem_))
      return *known;

    const Temporary folder;
    make_folders(folder.path());
    const Test test = test_in(folder.path(), declared);
    const DataFiles read(problem_, *runner_.secrets());
    about(test.name, [&] { write_input(recipe, test.input); });
    const std::string hash = xxh64(File::open(test.input));
    if (!recipe.input_hash.empty() && hash != recipe.input_hash) {
      fail<HashMismatch>(
          "{}: the input of {} has the hash {}, not {}; if the generator was changed on purpose, "
          "'judge update' pins the new one",
          display_path(problem_.folder / "problem.yaml"), test.name, hash, recipe.input_hash);
    }
    if (reference == nullptr) write_file(test.answer, read_file(recipe.stored_answer));
    if (reference != nullptr) about(test.name, [&] { runner_.write_answer(*reference, test); });
    write_file(folder.path() + "/read", read.list());
    CacheEntry made = CacheEntry::store(
        key.add(hash).add(xxh64(File::open(test.answer))).add(read.list()).hex(), folder.path());
    made.set_alias(alias);
    return made;
  }

 private:
  const std::optional<Source>& generator_of(const Recipe& recipe) const {
    return recipe.generator || !recipe.stored_input.empty() ? recipe.generator : problem_.generator;
  }

  Words arguments_of(const Recipe& recipe) const {
    return recipe.generator ? recipe.arguments : problem_.arguments_for_generator(recipe.arguments);
  }

  // Names all that the input depends on.
  Fingerprint origin_of(const Recipe& recipe) const {
    Fingerprint key;
    if (!recipe.stored_input.empty()) return key.add(xxh64(File::open(recipe.stored_input)));
    const std::optional<Source>& generator = generator_of(recipe);
    key.add(generator ? programs_.at(generator->path).fingerprint : description_.value().text());
    for (const std::string& argument : arguments_of(recipe)) key.add(argument);
    return key;
  }

  void write_input(const Recipe& recipe, const fs::path& input) const {
    const std::optional<Source>& source = generator_of(recipe);
    if (!recipe.stored_input.empty()) {
      fs::copy_file(recipe.stored_input, input);
    } else if (!source) {
      write_file(input, description_.value().generate(recipe.arguments));
    } else if (recipe.written_file.empty()) {
      run_generator(programs_.at(source->path), arguments_of(recipe), File::create(input),
                    problem_.tool_limits);
    } else {
      copy_written_file(programs_.at(source->path), recipe, input);
    }
  }

  // One run of such a generator serves all its tests.
  void copy_written_file(const Program& generator, const Recipe& recipe,
                         const fs::path& input) const {
    const CacheEntry written =
        CacheEntry::find_or_make(origin_of(recipe).add("files").hex(), [&](const fs::path& folder) {
          Workspace workspace = generator.workspace();
          const Outcome outcome =
              Process(workspace, generator.launch(recipe.arguments, problem_.tool_limits)).finish();
          if (!outcome.succeeded()) fail_tool(generator, outcome);
          fs::copy(workspace.folder(), folder,
                   fs::copy_options::recursive | fs::copy_options::skip_symlinks);
        });
    for (const std::string zeros : {"", "0", "00"}) {
      const fs::path file = written.folder() / (zeros + recipe.written_file);
      if (is_plain_file(file) && fs::copy_file(file, input)) return;
    }
    fail("{} writes no file named {}", generator.name, recipe.written_file);
  }

  const Problem& problem_;
  const TestRunner& runner_;
  std::map<fs::path, Program> programs_;
  std::optional<InputDescription> description_;
};

}  // namespace

ReadyTests make_ready(const Problem& problem, const TestRunner& runner,
                      const std::vector<DeclaredTest>& declared, int jobs, bool afresh) {
  ReadyTests ready;
  ready.tests.resize(declared.size());
  std::vector<size_t> wanted;
  std::vector<const Recipe*> recipes;
  for (size_t i = 0; i < declared.size(); ++i) {
    if (const TestFiles* files = declared[i].files()) {
      ready.tests[i] = {declared[i].name, files->input, files->answer, declared[i].settings};
    } else {
      wanted.push_back(i);
      recipes.push_back(declared[i].recipe());
    }
  }
  if (wanted.empty()) return ready;

  const TestMaker maker(problem, runner, recipes, jobs);
  ready.generated.resize(wanted.size());
  parallel_for(wanted.size(), jobs, [&](size_t i) {
    const DeclaredTest& test = declared[wanted[i]];
    ready.tests[wanted[i]] =
        test_in(ready.generated[i].emplace(maker.make(test, afresh)).folder(), test);
  });
  return ready;
}

}  // namespace wavefront
