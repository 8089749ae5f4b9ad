// One value for a problem, whatever its format. Nothing changes it once it is loaded.
#pragma once

#include "judge/base/units.h"
#include "judge/problem/submission.h"
#include "judge/problem/test.h"

namespace wavefront {

// How a checker, an interactor or a validator is called and how it answers.
enum class Convention { testlib, icpc };

struct Tool {
  Source source;
  Convention convention = Convention::testlib;
};

// An example that the problem's checker has to accept or reject.
struct OutputExample {
  Test test;
  std::string output;
  bool valid;
};

// For a problem without a time limit: the slowest right run times the multiplier, rounded up.
struct TimeRule {
  double multiplier;
  Duration resolution;
};

struct Problem {
  std::string name;
  std::string title;
  fs::path folder;

  Limits limits;
  std::optional<TimeRule> time_rule;  // in place of limits.time
  double too_slow_margin = 2;         // a solution declared too slow needs this many time limits
  Limits tool_limits{10s, 2 * gib, 1 * gib};
  std::string input_file;  // for solutions that use named files, not standard streams
  std::string output_file;

  Comparison comparison;
  std::vector<Tool> checkers;  // all have to accept
  std::optional<Tool> interactor;
  std::vector<Tool> validators;
  bool validates_as_stored = false;     // and not as cleaned: others will use the files as they are
  std::optional<fs::path> description;  // of the input
  std::optional<Source> generator;
  Words generator_arguments;  // the user's own
  std::optional<Source> reference;
  std::optional<Source> drawing;
  Words cxxflags;  // as problem.yaml states them; a request gives them to each of the sources

  TestSet tests;
  SharedSettings usual_settings = default_settings();  // for tests from elsewhere
  bool takes_new_tests = true;                         // false if its data belongs to its setter
  std::vector<Test> invalid_inputs;
  std::vector<OutputExample> output_examples;
  std::vector<Submission> submissions;

  std::map<std::string, std::string> online_judges;  // the problem's number on each
  fs::path submit_as;  // the folder of the variant that online judges set

  Notes notes;

  static Problem named(std::string name, fs::path folder) {
    Problem problem;
    problem.title = problem.name = std::move(name);
    problem.folder = std::move(folder);
    return problem;
  }

  // One of its own submissions is built as such, however the user names it.
  Source source_at(const fs::path& path) const {
    for (const Submission& submission : submissions) {
      if (is_within(real_path(path), real_path(submission.source.path)))
        return {.path = path, .package = submission.source.package, .saved_flags = cxxflags};
    }
    return {.path = path, .saved_flags = cxxflags};
  }

  // `usual` is SEED [SIZE [SHAPE]]. Those come first, unless the user's own say where they go.
  Words arguments_for_generator(const Words& usual) const;

  const Comparison& comparison_for(const Test& test) const {
    return test.settings->comparison ? *test.settings->comparison : comparison;
  }
  // Under `exact`, every byte of a test counts.
  bool is_verbatim(const Test& test) const {
    return checkers.empty() && !interactor && comparison_for(test).is_bytewise();
  }
};

}  // namespace wavefront
