#include "judge/cli/selection.h"

#include <cstdio>

namespace wavefront {
namespace {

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

std::set<std::string> wanted_names(const Words& patterns, const Requests& requests) {
  std::set<std::string> wanted;
  if (patterns.empty()) return wanted;
  Words all;
  for (const Request& request : requests) {
    for (const DeclaredTest& test : request.tests().tests) all.push_back(test.name);
  }
  for (const std::string& pattern : patterns) wanted.merge(names_matching(pattern, all));
  return wanted;
}

}  // namespace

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

std::vector<TestSet> select_tests(const RunOptions& options, const Requests& requests) {
  const Shard shard = parse_shard(options.shard);
  const std::set<std::string> wanted = wanted_names(options.test_names, requests);
  std::vector<TestSet> chosen;
  size_t dealt = 0;  // Like cards, and on from problem to problem, so the large tests spread too.
  for (const Request& request : requests) {
    chosen.push_back(request.tests().filtered([&](const DeclaredTest& test) {
      return (wanted.empty() || wanted.contains(test.name)) && shard.has(dealt++);
    }));
  }
  return chosen;
}

}  // namespace wavefront
