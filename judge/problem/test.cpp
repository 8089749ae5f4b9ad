#include "judge/problem/test.h"

#include <cmath>

#include "judge/base/error.h"

namespace wavefront {
namespace {

Group one_group_of(size_t tests) {
  Group root;
  root.score_file = Group::ScoreFile::ignored;
  root.tests.reserve(tests);
  for (size_t test = 0; test < tests; ++test) root.tests.push_back({test});
  return root;
}

}  // namespace

Limits TestSettings::applied_to(Limits limits) const {
  limits.time = Duration(std::llround(static_cast<double>(limits.time.count()) * time_share));
  limits.memory = std::llround(static_cast<double>(limits.memory) * memory_share);
  return limits;
}

std::string TestSettings::signature() const {
  return fmt::format("{}\n{}\n{} {} {} {}", fmt::join(arguments, "\t"),
                     fmt::join(checker_arguments, "\t"), time_share, memory_share,
                     full_marks.value_or(-1), files.native());
}

const SharedSettings& default_settings() {
  static const SharedSettings settings = std::make_shared<TestSettings>();
  return settings;
}

bool is_sample(const Test& test) {
  return test.settings->is_sample || test.name.starts_with("sample");
}

const std::string& existing_answer(const Test& test) {
  if (access(test.answer.c_str(), F_OK) != 0) {
    fail("{} has no answer: {} is missing", display_path(test.input), display_path(test.answer));
  }
  return test.answer;
}

TestSet TestSet::pass_fail(std::vector<DeclaredTest> tests, Words other_private_paths) {
  auto paths = std::make_shared<Words>(std::move(other_private_paths));
  for (const DeclaredTest& test : tests) {
    if (const TestFiles* files = test.files())
      paths->insert(paths->end(), {files->input, files->answer});
  }
  std::erase(*paths, "");
  Group root = one_group_of(tests.size());
  return {std::move(tests), std::move(root), {}, std::move(paths)};
}

void TestSet::score_out_of(double points) {
  score_by(one_group_of(tests.size()));
  root.max_score = points;
  root.share_points_equally();
}

void TestSet::keep_private(const std::string& path) {
  auto paths = std::make_shared<Words>(private_paths ? *private_paths : Words{});
  paths->push_back(path);
  private_paths = std::move(paths);
}

TestSet TestSet::followed_by(const TestSet& more) const {
  std::vector<DeclaredTest> all = tests;
  for (DeclaredTest test : more.tests) {
    if (std::ranges::count(tests, test.name, &DeclaredTest::name) > 0)
      test.name = "own/" + test.name;
    all.push_back(std::move(test));
  }
  TestSet both = pass_fail(std::move(all), *private_paths);
  both.notes = more.notes;
  return both;
}

TestSet TestSet::filtered(const std::function<bool(const DeclaredTest&)>& keep) const {
  TestSet kept{{}, root, notes, private_paths, is_scored, lower_is_better};
  std::ranges::copy_if(tests, std::back_inserter(kept.tests), keep);
  if (kept.tests.size() < tests.size()) {
    kept.root = one_group_of(kept.tests.size());
    kept.is_scored = false;
  }
  return kept;
}

}  // namespace wavefront
