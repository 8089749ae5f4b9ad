#include "judge/cli/assignment.h"

#include <fmt/ranges.h>

#include "judge/problem/loose_tests.h"
#include "judge/problem/rules.h"
#include "judge/problem/suite.h"
#include "judge/problem/target.h"

namespace wavefront {
namespace {

const std::string* value_of(const Options& options, const Rule& rule) {
  const auto found = options.rules.find(std::string(rule.key));
  return found != options.rules.end() && found->second ? &*found->second : nullptr;
}

bool is_given(const Options& options, const std::string& key) {
  return options.rules.contains(key) && options.rules.at(key);
}

void apply_rules(const Options& options, Problem& problem) {
  const bool own_comparison = is_given(options, "compare") || is_given(options, "tolerance");
  if (own_comparison && is_given(options, "checker")) {
    fail("--checker takes the place of --compare and --tolerance; give one or the other");
  }
  if (is_given(options, "checker") || is_given(options, "interactor"))
    problem.convention = Convention::testlib;
  for (const Rule& rule : rules()) {
    if (const std::string* value = value_of(options, rule)) {
      parse_option(rule.option(), [&] { rule.apply(problem, *value, ""); });
    }
  }
  if (!own_comparison) return;
  for (Test& test : problem.tests) {
    if (!test.extra().comparison) continue;
    auto extras = std::make_shared<TestExtras>(test.extra());
    extras->comparison.reset();
    test.extras = std::move(extras);
  }
}

std::vector<Test> tests_in_option(const std::string& folder) {
  if (!fs::is_directory(folder)) fail("--tests: there is no folder named '{}'", folder);
  std::vector<Test> tests = tests_under(full_path(folder));
  if (tests.empty()) fail("no tests in {}; they are named {}", folder, test_layouts);
  return tests;
}

Assignment assign(const Options& options, const std::string& name, Target target) {
  Assignment assignment{name, std::move(target.problem), {}};
  Problem& problem = assignment.problem;
  if (!options.tests.empty()) problem.tests = tests_in_option(options.tests);
  apply_rules(options, problem);

  BuildOptions build{split_words(options.cxxflags), options.debug};
  for (const std::string& folder : options.include_folders) build.flags.push_back("-I" + folder);
  std::vector<Entrant>& entrants = assignment.entrants;
  for (const std::string& file : options.solutions) {
    if (access(file.c_str(), R_OK) != 0) fail_errno("--solution: cannot read {}", file);
    entrants.push_back({file, full_path(file), build});
  }
  if (!options.command.empty())
    entrants.push_back({.name = options.command, .source = {}, .command = options.command});
  if (!target.source.empty() &&
      std::ranges::count(entrants, target.source, &Entrant::source) == 0) {
    entrants.insert(entrants.begin(), {name, target.source, build});
  }
  assignment.is_users = !entrants.empty();
  if (assignment.is_users) return assignment;
  for (const Submission& submission : problem.submissions) {
    if (submission.is_accepted && submission.unsupported.empty())
      entrants.push_back({submission.name, submission.source, build});
  }
  return assignment;
}

// The problem that a solution implies when no target is named.
Target implied_target(const Options& options) {
  Target target =
      load_target(options.solutions.empty() ? fs::current_path() : full_path(options.solutions[0]));
  target.source.clear();
  return target;
}

}  // namespace

void Assignment::require_entrants() const {
  if (entrants.empty()) {
    fail("{} has no solution named {}.cpp; name the source file, or give --solution or --command",
         display_path(problem.folder), problem.name);
  }
}

const Entrant& Assignment::only_entrant() const {
  require_entrants();
  if (is_users && entrants.size() > 1)
    fail("this command takes one solution, not {}", entrants.size());
  return entrants.front();
}

void Assignment::require_tests() const {
  if (!problem.tests.empty()) return;
  fail(
      "no tests for {} in {}, test/ or tests/; they are named {}. Give --tests DIR if they are "
      "elsewhere",
      problem.name, problem.folder.string(), test_layouts);
}

std::vector<Assignment> assignments_of(const Options& options) {
  std::vector<Assignment> assignments;
  for (const std::string& name : options.targets)
    assignments.push_back(assign(options, name, load_target(name)));
  if (!assignments.empty()) return assignments;

  if (options.solutions.empty() && options.command.empty()) {
    if (!options.tests.empty())
      fail("--tests needs a problem, a source file, --solution or --command");
    const Suite suite = Suite::current();
    for (const std::string& name : suite.names()) {
      assignments.push_back(assign(options, name, load_target(suite.folder(name))));
    }
    if (assignments.empty()) fail("the suite is missing from {}", suite.folder("").string());
  } else if (options.tests.empty()) {
    assignments.push_back(assign(options, "", implied_target(options)));
  } else {
    // The tests' folder may have a problem.yaml with their limits; the current one is beside the
    // point.
    const fs::path folder = full_path(options.tests);
    Target target = is_problem_folder(folder) ? load_target(folder) : Target{};
    target.problem.name = folder.filename();
    target.problem.folder = folder;
    assignments.push_back(assign(options, "", std::move(target)));
  }
  return assignments;
}

std::string repeat_command(const Options& options, const Assignment& assignment,
                           const Entrant& entrant, const std::string& tests,
                           const std::string& test) {
  Words words = {options.judge, "run"};
  const auto add = [&](const std::string& option, const std::string& value) {
    if (!value.empty()) words.insert(words.end(), {option, value});
  };
  const bool target_is_source = !assignment.target.empty() &&
                                fs::is_regular_file(assignment.target) &&
                                full_path(assignment.target) == assignment.entrants[0].source;
  if (!assignment.target.empty() && (!target_is_source || entrant.name == assignment.target)) {
    words.push_back(assignment.target);
  }
  const bool is_implied = entrant.name == assignment.target ||
                          (!assignment.is_users && assignment.entrants.size() == 1);
  if (!is_implied && entrant.command.empty()) add("--solution", display_path(entrant.source));
  add("--command", entrant.command);
  add("--tests", tests);
  for (const Rule& rule : rules()) {
    const std::string* const value = value_of(options, rule);
    if (value != nullptr && !rule.is_for_setters) add(rule.option(), *value);
  }
  add("--cxxflags", options.cxxflags);
  if (options.debug) words.emplace_back("--debug");
  if (options.no_sandbox) words.emplace_back("--no-sandbox");
  add("--test", test);
  std::ranges::transform(words, words.begin(), shell_quote);
  return fmt::to_string(fmt::join(words, " "));
}

Pace pace_of(const Options& options, StatusLine& status) {
  return {options.jobs, options.fail_fast,
          [&status](const std::string& text) { status.show(text); }};
}

}  // namespace wavefront
