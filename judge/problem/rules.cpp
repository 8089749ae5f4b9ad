#include "judge/problem/rules.h"

#include "judge/base/error.h"

namespace wavefront {
namespace {

using Value = const std::string&;
using Base = const fs::path&;

std::string plain_file_name(Value value) {
  if (value.empty() || contains(value, "/") || value == "." || value == "..") {
    fail("'{}' is not a file name without a folder", value);
  }
  return value;
}

// A comparison that is asked for takes the place of checkers and of the tests' own.
void compare_all_tests_alike(Problem& problem) {
  problem.checkers.clear();
  problem.passes = 1;
  problem.change_test_settings([](TestSettings& settings) { settings.comparison.reset(); });
}

void set_comparison(Problem& problem, Value mode, Base /*base*/) {
  const Words modes = {"tokens", "lines", "exact"};  // In the order of Comparison::Spacing.
  const auto found = std::find(modes.begin(), modes.end(), mode);
  if (found == modes.end()) fail("'{}' is not a comparison{}", mode, suggest(mode, modes));
  problem.comparison = {.spacing = static_cast<Comparison::Spacing>(found - modes.begin())};
  compare_all_tests_alike(problem);
}

void set_tolerance(Problem& problem, Value value, Base /*base*/) {
  const double tolerance = parse_number(value);
  if (tolerance < 0 || tolerance >= 1) {
    fail("{} looks like a typo: a tolerance is from 0 to below 1, such as 1e-6", value);
  }
  problem.comparison.absolute_tolerance = problem.comparison.relative_tolerance = tolerance;
  compare_all_tests_alike(problem);
}

void set_ignore_case(Problem& problem, Value value, Base /*base*/) {
  if (value != "true" && value != "false") fail("'{}' is neither true nor false", value);
  problem.comparison.ignore_case = value == "true";
  if (problem.comparison.ignore_case) compare_all_tests_alike(problem);
}

void name_convention(Problem& problem, Value name, Base /*base*/) {
  const Words names(std::begin(convention_names), std::end(convention_names));
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) fail("'{}' is not a convention{}", name, suggest(name, names));
  set_convention(problem, static_cast<Convention>(found - names.begin()));
}

Source source_at(Base base, Value value) { return {full_path(base / value)}; }

void set_generator(Problem& problem, Value value, Base base) {
  const Words words = fs::exists(base / value) ? Words{value} : split_words(value);
  if (words.empty()) fail("it is empty");
  problem.generator = source_at(base, words[0]);
  problem.generator_arguments.assign(words.begin() + 1, words.end());
}

// Applied in this order.
constexpr Rule all_rules[] = {
    {"time_limit", "TIME", "CPU time for each test, like 1s or 500ms (default 2s)",
     [](Problem& problem, Value value, Base) {
       problem.limits.time = parse_duration(value);
       problem.time_rule.reset();
       problem.change_test_settings([](TestSettings& settings) { settings.time_share = 1; });
     }},
    {"memory_limit", "SIZE", "Peak resident memory (default 256M)",
     [](Problem& problem, Value value, Base) {
       problem.limits.memory = parse_size(value);
       problem.change_test_settings([](TestSettings& settings) { settings.memory_share = 1; });
     }},
    {"output_limit", "SIZE", "Most output for each test (default 256M)",
     [](Problem& problem, Value value, Base) { problem.limits.output = parse_size(value); }},
    {"compare", "MODE", "tokens (the default), lines or exact", set_comparison},
    {"tolerance", "ERROR", "Absolute or relative error allowed in numbers, like 1e-6",
     set_tolerance},
    {"ignore_case", "", "Let Yes match YES", set_ignore_case},
    {"checker", "FILE", "A program that decides whether an output is right",
     [](Problem& problem, Value value, Base base) {
       problem.checkers = {{source_at(base, value)}};
     }},
    {"interactor", "FILE", "A program that talks to the solution",
     [](Problem& problem, Value value, Base base) {
       problem.interactor = {source_at(base, value)};
     }},
    {"convention", "NAME",
     "How these programs are called: testlib (the default), icpc, lemon, cms or hydro",
     name_convention},
    {"input_file", "NAME", "The solution reads this file, like input.txt",
     [](Problem& problem, Value value, Base) { problem.input_file = plain_file_name(value); }},
    {"output_file", "NAME", "The solution writes this file, like output.txt",
     [](Problem& problem, Value value, Base) { problem.output_file = plain_file_name(value); }},
    {"generator", "'FILE [ARGUMENTS]'",
     "A program that prints an input; it gets SEED SIZE first, or in place of {seed} and {size}",
     set_generator, true},
    {"reference", "FILE", "A solution that is known to be right",
     [](Problem& problem, Value value, Base base) { problem.reference = source_at(base, value); },
     true},
    {"validator", "FILE", "A program that exits with 0 if its input is valid",
     [](Problem& problem, Value value, Base base) {
       problem.validators = {{source_at(base, value)}};
     },
     true},
};

}  // namespace

std::span<const Rule> rules() { return all_rules; }

std::optional<std::string> value_of(const RuleValues& values, std::string_view key) {
  const auto found = values.find(key);
  return found != values.end() ? found->second : std::nullopt;
}

Problem with_rules(Problem problem, const RuleValues& values) {
  if (value_of(values, "checker") &&
      (value_of(values, "compare") || value_of(values, "tolerance") ||
       value_of(values, "ignore_case"))) {
    fail(
        "--checker takes the place of --compare, --tolerance and --ignore-case; give one or the "
        "other");
  }
  for (const Rule& rule : rules()) {
    if (const auto value = value_of(values, rule.key)) {
      about(rule.option(), [&] { rule.apply(problem, *value, ""); });
    }
  }
  return problem;
}

void add_saved_flags(Problem& problem, const Words& flags) {
  problem.cxxflags.insert(problem.cxxflags.end(), flags.begin(), flags.end());
  problem.for_each_source([&](Source& source) { source.saved_flags = problem.cxxflags; });
}

void set_convention(Problem& problem, Convention convention) {
  for (Tool& checker : problem.checkers) checker.convention = convention;
  if (problem.interactor) problem.interactor->convention = convention;
}

}  // namespace wavefront
