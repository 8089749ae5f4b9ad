#include "judge/cli/repeat.h"

#include <fmt/ranges.h>

#include "judge/problem/rules.h"

namespace wavefront {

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
    const auto value = options.rule(rule.key);
    if (value && !rule.is_for_setters) add(rule.option(), *value);
  }
  add("--cxxflags", options.cxxflags);
  if (options.debug) words.emplace_back("--debug");
  if (options.no_sandbox) words.emplace_back("--no-sandbox");
  add("--test", test);
  std::ranges::transform(words, words.begin(), shell_quote);
  return fmt::to_string(fmt::join(words, " "));
}

}  // namespace wavefront
