#include "judge/problem/problem.h"

namespace wavefront {

Source Problem::source_at(const fs::path& path) const {
  for (const Submission& submission : submissions) {
    if (!is_within(real_path(path), real_path(submission.source.path))) continue;
    Source own = submission.source;
    own.path = path;
    return own;
  }
  return {.path = path,
          .package = included.empty() ? "" : path.parent_path(),
          .saved_flags = cxxflags,
          .included = included,
          .constants = constants};
}

void Problem::for_each_source(const std::function<void(Source&)>& change) {
  for (Submission& submission : submissions) change(submission.source);
  for (std::vector<Tool>* tools : {&checkers, &validators}) {
    for (Tool& tool : *tools) change(tool.source);
  }
  if (interactor) change(interactor->source);
  for (std::optional<Source>* source : {&generator, &reference, &drawing, &grader}) {
    if (*source) change(**source);
  }
  for (DeclaredTest& test : tests.tests) {
    auto* const recipe = std::get_if<Recipe>(&test.data);
    if (recipe != nullptr && recipe->generator) change(*recipe->generator);
  }
}

void Problem::change_test_settings(const std::function<void(TestSettings&)>& change) {
  std::map<SharedSettings, SharedSettings> changed;  // What was shared stays so.
  const auto replace = [&](SharedSettings& settings) {
    SharedSettings& known = changed[settings];
    if (!known) change(unshared(known = settings));
    settings = known;
  };
  replace(usual_settings);
  for (DeclaredTest& test : tests.tests) replace(test.settings);
}

Words Problem::arguments_for_generator(const Words& usual) const {
  Words own = generator_arguments;
  for (std::string& word : own) {
    word = replace_all(word, "{seed}", usual.at(0));
    word = replace_all(word, "{size}", usual.size() > 1 ? usual[1] : "10");
  }
  if (own == generator_arguments) own.insert(own.begin(), usual.begin(), usual.end());
  return own;
}

}  // namespace wavefront
