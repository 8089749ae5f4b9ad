// One value for a problem, whether it came from the suite, an ICPC package or loose files.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "judge/base/file.h"
#include "judge/base/text.h"
#include "judge/base/units.h"
#include "judge/compare/comparison.h"
#include "judge/problem/verdict.h"

namespace wavefront {

// How a checker, an interactor or a validator is called and how it answers.
enum class Convention { testlib, icpc };

// How to make a test that is too large to store.
struct Recipe {
  Words arguments;
  std::string input_hash;  // empty until it is pinned
};

// What few tests have, and a whole group often shares.
struct TestExtras {
  std::optional<Recipe> recipe;
  std::optional<Comparison> comparison;
  Words solution_arguments;
  Words checker_arguments;
  std::map<std::string, Words> validator_arguments;  // by the validator's name; "" is for all
  fs::path files;                                    // a folder of files for the solution
};

struct Test {
  std::string name;
  std::string input{};   // empty until a recipe has been followed
  std::string answer{};  // where it is, or where it should be
  std::shared_ptr<const TestExtras> extras{};

  const TestExtras& extra() const {
    static const TestExtras none;
    return extras ? *extras : none;
  }
};

// What the verdicts of a submission have to be, on the tests that match.
struct Expectation {
  std::set<Verdict> permitted;   // on every test; empty for any
  std::set<Verdict> required{};  // on at least one test; empty for any
  std::string tests = "*";
  std::string message{};  // part of at least one test's message
};

struct Submission {
  std::string name;
  fs::path source;
  std::vector<Expectation> expectations{};
  bool is_accepted = false;   // one of the problem's own right solutions
  std::string unsupported{};  // why it cannot be judged here
};

// An example that the problem's checker has to accept or reject.
struct OutputExample {
  Test test;
  std::string output;
  bool valid;
};

// For a package without a time limit: the slowest accepted run times the multiplier, rounded up.
struct TimeRule {
  double multiplier;
  Duration resolution;
  std::vector<Test> tests{};  // all of its own, whichever are being judged
};

// Paths are empty for what a problem does not have.
struct Problem {
  std::string name;
  std::string title;
  fs::path folder;
  bool is_package = false;

  Limits limits;
  std::optional<TimeRule> time_rule;
  double too_slow_margin = 2;  // a solution declared too slow needs this many time limits
  Limits tool_limits{10s, 2 * gib, 1 * gib};
  std::string input_file;  // for solutions that use named files, not standard streams
  std::string output_file;

  Comparison comparison;
  Convention convention = Convention::testlib;
  std::vector<fs::path> checkers;  // all have to accept
  fs::path interactor;
  std::vector<fs::path> validators;
  fs::path generator;
  fs::path reference;
  fs::path drawing;

  std::vector<Test> tests;
  std::shared_ptr<const TestExtras> usual_extras;  // for tests from elsewhere
  std::vector<Test> invalid_inputs;
  std::vector<OutputExample> output_examples;
  std::vector<Submission> submissions;

  std::map<std::string, std::string> online_judges;  // the problem's number on each
  std::string submit_as;                             // the variant that online judges set

  Words notes;  // what the user might not expect

  const Comparison& comparison_for(const Test& test) const {
    return test.extra().comparison ? *test.extra().comparison : comparison;
  }
};

inline Submission accepted_submission(const fs::path& source, std::string name) {
  return {std::move(name), source, {{{Verdict::AC}}}, true};
}

}  // namespace wavefront
