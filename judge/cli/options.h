// What the command line said. Each command reads the part that it offers.
#pragma once

#include <map>
#include <optional>

#include "judge/base/text.h"
#include "judge/problem/verdict.h"

namespace wavefront {

enum ExitStatus { all_accepted = 0, solution_failed = 1, could_not_judge = 2 };

inline ExitStatus exit_status_for(Verdict verdict) {
  if (verdict == Verdict::AC) return all_accepted;
  return verdict == Verdict::JE ? could_not_judge : solution_failed;
}

struct Options {
  std::string judge;  // how this program was called
  Words targets;
  Words solutions;
  std::string command;
  std::string cxxflags;
  Words include_folders;
  bool debug = false;
  bool no_sandbox = false;
  int jobs = 1;
  std::map<std::string, std::optional<std::string>> rules;  // by Rule::key

  std::string tests;
  Words test_names;
  std::string shard;
  bool fail_fast = false;
  bool watch = false;
  std::string json;
  std::string junit;

  std::string seed;
  std::string duration = "10s";
  int max_size = 30;
  std::string save;

  std::string online_judge;
  std::string second;  // the second argument of show and export
  std::string svg;
  int port = 0;
  bool once = false;
  bool no_tests = false;

  bool means_whole_suite() const { return targets.empty() && solutions.empty() && command.empty(); }

  std::optional<std::string> rule(std::string_view key) const {
    const auto found = rules.find(std::string(key));
    return found != rules.end() ? found->second : std::nullopt;
  }
};

}  // namespace wavefront
