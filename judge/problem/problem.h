// One value for a problem, whatever its format. Nothing changes it once it is loaded.
#pragma once

#include "judge/base/units.h"
#include "judge/problem/submission.h"
#include "judge/problem/test.h"

namespace wavefront {

// How a checker, an interactor or a validator is called and how it answers.
enum class Convention { testlib, icpc, lemon, cms, hydro };
inline constexpr std::string_view convention_names[] = {"testlib", "icpc", "lemon", "cms", "hydro"};

struct Tool {
  Source source;
  Convention convention = Convention::testlib;
};

// An example that the problem's checker has to accept or reject.
struct OutputExample {
  Test test;
  std::string output;
  bool valid;
  bool has_valid_input = true;
};

// For a problem without a time limit: the slowest right run times the multiplier, rounded up.
struct TimeRule {
  double multiplier;
  Duration resolution;
};

// For `export`. Any of the files may be missing.
struct Statement {
  fs::path markdown;
  bool may_explain_solution = false;
  std::vector<std::pair<std::string, fs::path>> latex{};  // in place of that: sections, by heading
  fs::path html{};                                        // with those
};

struct Credits {
  std::string author;
  std::string license;
  std::string source;
};

struct Problem {
  std::string name;
  std::string title;
  Statement statement;
  Credits credits;
  fs::path folder;
  fs::path settings_file;  // which --watch follows
  Limits limits;
  std::optional<TimeRule> time_rule;  // in place of limits.time
  double too_slow_margin = 2;         // a solution declared too slow needs this many time limits
  Limits tool_limits{10s, 2 * gib, 1 * gib};
  std::string input_file;  // for solutions that use named files, not standard streams
  std::string output_file;

  Comparison comparison;
  std::vector<Tool> checkers;  // all have to accept
  std::optional<Tool> interactor;
  int passes = 1;                      // the most that its checker may ask for
  std::optional<Source> grader;        // for groups that have their own rules
  std::vector<IncludedFile> included;  // with every solution
  Constants constants;                 // for those files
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
  bool pins_its_tests = true;  // false if its format has no place for hashes
  std::vector<Test> invalid_inputs;
  std::vector<OutputExample> output_examples;
  std::vector<Submission> submissions;

  std::map<std::string, std::string> online_judges;  // the problem's number on each
  fs::path submit_as;  // the folder of the variant that online judges set

  Notes notes;

  static Problem named(std::string name, fs::path folder) {
    Problem problem;
    problem.title = problem.name = std::move(name);
    problem.settings_file = folder / "problem.yaml";
    problem.folder = std::move(folder);
    return problem;
  }

  // A solution as it is built for this problem. One of its own is that, however the user names it.
  Source source_at(const fs::path& path) const;

  // The source of each of its programs, the generators of single tests too.
  void for_each_source(const std::function<void(Source&)>& change);

  // Changes the settings of all its tests, and those for tests from elsewhere.
  void change_test_settings(const std::function<void(TestSettings&)>& change);

  // Its checkers and its interactor.
  std::vector<Tool> deciding_tools() const {
    std::vector<Tool> tools = checkers;
    if (interactor) tools.push_back(*interactor);
    return tools;
  }

  // Whether a solution's whole output is one text, which can be kept and checked later.
  bool has_plain_output() const { return !interactor && passes == 1; }

  // `usual` is SEED [SIZE [SHAPE]]. Those come first, unless the user's own say where they go.
  Words arguments_for_generator(const Words& usual) const;

  const Comparison& comparison_for(const Test& test) const {
    return test.settings->comparison ? *test.settings->comparison : comparison;
  }
  // Under `exact` every byte of a test counts, and so it does in what a checker passes on.
  bool is_verbatim(const Test& test) const {
    return checkers.empty() && !interactor ? comparison_for(test).is_bytewise()
                                           : !test.settings->earlier_feedback.empty();
  }
};

}  // namespace wavefront
