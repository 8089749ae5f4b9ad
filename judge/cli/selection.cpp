#include "judge/cli/selection.h"

#include <cstdio>

namespace wavefront {
namespace {

struct Shard {
  size_t index = 1;
  size_t count = 1;
};

Shard parse_shard(const std::string& text) {
  if (text.empty()) return {};
  Shard shard;
  int length = 0;
  std::sscanf(text.c_str(), "%9zu/%9zu%n", &shard.index, &shard.count, &length);
  if (length != std::ssize(text) || contains(text, "-") || shard.index < 1 ||
      shard.index > shard.count) {
    fail("--shard: '{}' is not I/N with I from 1 to N, like 2/4", text);
  }
  return shard;
}

// A test's exact name always means that test alone, whatever letters it has.
std::set<std::string> names_matching(const std::string& pattern, const Words& all) {
  if (std::ranges::count(all, pattern) > 0) return {pattern};
  std::set<std::string> names;
  for (const std::string& name : all) {
    if (matches_glob(pattern, name) || matches_glob(pattern, fs::path(name).filename()))
      names.insert(name);
  }
  if (names.empty()) fail("--test: no test is named '{}'{}", pattern, suggest(pattern, all));
  return names;
}

std::set<std::string> wanted_names(const Words& patterns,
                                   const std::vector<Assignment>& assignments) {
  std::set<std::string> wanted;
  if (patterns.empty()) return wanted;
  Words all;
  for (const Assignment& assignment : assignments) {
    for (const Test& test : assignment.problem.tests) all.push_back(test.name);
  }
  for (const std::string& pattern : patterns) wanted.merge(names_matching(pattern, all));
  return wanted;
}

}  // namespace

std::vector<std::vector<Test>> select_tests(const Options& options,
                                            const std::vector<Assignment>& assignments) {
  const Shard shard = parse_shard(options.shard);
  const std::set<std::string> wanted = wanted_names(options.test_names, assignments);
  std::vector<std::vector<Test>> chosen;
  size_t dealt = 0;  // Like cards, and on from problem to problem, so the large tests spread too.
  for (const Assignment& assignment : assignments) {
    chosen.emplace_back();
    for (const Test& test : assignment.problem.tests) {
      if (!wanted.empty() && !wanted.contains(test.name)) continue;
      if (dealt++ % shard.count == shard.index - 1) chosen.back().push_back(test);
    }
  }
  return chosen;
}

}  // namespace wavefront
