// A solution to be judged, and what its problem expects of it.
#pragma once

#include <set>

#include "judge/problem/verdict.h"
#include "judge/program/source.h"
#include "judge/sandbox/secrets.h"

namespace wavefront {

// What the verdicts of a submission have to be, on the tests that match.
struct Expectation {
  std::set<Verdict> permitted;   // on every test; empty for any
  std::set<Verdict> required{};  // on at least one test; empty for any
  std::string tests = "*";
  std::string message{};  // part of the checker's feedback on at least one test
  bool use_for_time_limit = true;

  // For the whole problem, or for the groups that `tests` matches.
  std::optional<std::pair<double, double>> score{};  // from and to
  // What the problem's rules make of the verdicts; empty for any.
  std::set<Verdict> overall{};
  bool is_partial = false;  // its score is not the best that there is

  bool needs_every_test() const {
    return !required.empty() || !message.empty() || permitted.size() > 1;
  }
  bool bounds_time_limit_below() const {
    return use_for_time_limit && (permitted.empty() ? overall.contains(Verdict::AC) && !is_partial
                                                    : !permitted.contains(Verdict::TLE));
  }
  bool bounds_time_limit_above() const {
    return use_for_time_limit && (required.empty() ? overall : required) == std::set{Verdict::TLE};
  }
};

struct Submission {
  std::string name;
  Source source{};
  std::string command{};  // in place of a source
  std::vector<Expectation> expectations{};
  bool is_accepted = false;   // one of the problem's own right solutions
  std::string unsupported{};  // why it cannot be judged here
  std::string contestant{};   // who has handed it in
  // In place of the problem's own, so that it cannot read more than those either.
  SharedSecrets secrets{};
};

// Its sources and their headers or modules, or the files that its command names.
std::vector<fs::path> files_of(const Submission& submission);

inline Submission accepted_submission(std::string name, Source source) {
  return {std::move(name), std::move(source), "", {{{Verdict::AC}}}, true};
}

}  // namespace wavefront
