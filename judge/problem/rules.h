// The settings that both problem.yaml and the command line can give.
#pragma once

#include <functional>
#include <span>

#include "judge/problem/problem.h"

namespace wavefront {

struct Rule {
  std::string_view key;         // time_limit in problem.yaml is --time-limit on the command line
  std::string_view value_name;  // empty for a switch, whose value is "true" or "false"
  std::string_view help;
  // A relative path in `value` starts from `base`. Throws an Error for a bad value.
  void (*apply)(Problem& problem, const std::string& value, const fs::path& base);
  bool is_for_setters = false;  // of no use in judging given tests

  std::string option() const { return "--" + replace_all(std::string(key), "_", "-"); }
};

std::span<const Rule> rules();

// The command line's values, by Rule::key.
using RuleValues = std::map<std::string_view, std::optional<std::string>>;
std::optional<std::string> value_of(const RuleValues& values, std::string_view key);

// The same problem under those rules.
Problem with_rules(Problem problem, const RuleValues& values);

// Adds to its `cxxflags`, and gives those to all its programs.
void add_saved_flags(Problem& problem, const Words& flags);

// For all its checkers and its interactor.
void set_convention(Problem& problem, Convention convention);

}  // namespace wavefront
