// Tests as a problem declares them, and as files that are ready to be run on.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <variant>

#include "judge/base/text.h"
#include "judge/base/units.h"
#include "judge/compare/comparison.h"
#include "judge/problem/group.h"
#include "judge/problem/note.h"
#include "judge/program/source.h"

namespace wavefront {

// What few tests have of their own, and a whole group often shares.
struct TestSettings {
  std::optional<Comparison> comparison;  // in place of the problem's
  Words arguments;                       // for the solution
  Words checker_arguments;
  std::map<std::string, Words> validator_arguments;  // by the validator's name; "" is for all
  std::vector<Words> arguments_of_groups;            // it has to be valid with each of these added
  fs::path files;                                    // a folder of files for the solution
  bool is_sample = false;                            // whatever its name
  bool interactor_needs_answer = false;
  bool answer_is_an_output = true;  // and not mere notes for a checker
  // Its limits, as shares of the problem's.
  double time_share = 1;
  double memory_share = 1;
  std::optional<double> full_marks;  // what a checker that counts points gives a right output
  fs::path earlier_feedback;         // in a later pass, the checker's folder from the one before

  Limits applied_to(Limits limits) const;
  // The same for two tests that are run in the same way.
  std::string signature() const;
};

using SharedSettings = std::shared_ptr<const TestSettings>;
const SharedSettings& default_settings();

// Replaces them by a copy that nothing else shares, for changing.
inline TestSettings& unshared(SharedSettings& settings) {
  const auto copy = std::make_shared<TestSettings>(*settings);
  settings = copy;
  return *copy;
}

struct TestFiles {
  std::string input;
  std::string answer;  // where it is, or where it should be
};

// How to make a test that is not stored. Its answer comes from the reference.
struct Recipe {
  Words arguments;
  std::string input_hash{};  // empty until it is pinned
  // Without one, the problem's own generator or description gets SEED [SIZE [SHAPE]].
  std::optional<Source> generator{};
  std::string written_file{};   // for a generator that writes files, the one that is this input
  std::string stored_input{};   // in place of any generator
  std::string stored_answer{};  // in place of the reference
};

struct DeclaredTest {
  std::string name;
  std::variant<TestFiles, Recipe> data;
  SharedSettings settings = default_settings();

  // One of the two is null.
  const TestFiles* files() const { return std::get_if<TestFiles>(&data); }
  const Recipe* recipe() const { return std::get_if<Recipe>(&data); }
};

struct Test {
  std::string name;
  std::string input;
  std::string answer{};
  SharedSettings settings = default_settings();
};

// Whether it is marked so, or named like sample, sample-2 or sample/1.
bool is_sample(const Test& test);

// The path of its answer. Throws an Error that names both files if there is none.
const std::string& existing_answer(const Test& test);

struct TestSet {
  std::vector<DeclaredTest> tests;  // in the order of judging
  Group root;
  Notes notes;
  // The files and folders that no program may read: these tests, and all that lie with them.
  std::shared_ptr<const Words> private_paths{};

  bool is_scored = false;
  bool lower_is_better = false;

  static TestSet pass_fail(std::vector<DeclaredTest> tests, Words other_private_paths = {});

  void score_by(Group groups) {
    root = std::move(groups);
    is_scored = true;
  }
  // All the tests share these points equally.
  void score_out_of(double points);

  void keep_private(const std::string& path);

  // Pass-fail. A later test whose name is taken is named own/NAME.
  TestSet followed_by(const TestSet& more) const;

  // `keep` is asked once for each test, in order. A part of the tests has no score.
  TestSet filtered(const std::function<bool(const DeclaredTest&)>& keep) const;
};

}  // namespace wavefront
