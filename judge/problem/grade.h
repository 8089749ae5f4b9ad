// The one function from the results of tests to verdicts and scores.
#pragma once

#include <cmath>
#include <functional>
#include <map>
#include <span>

#include "judge/problem/group.h"
#include "judge/problem/verdict.h"

namespace wavefront {

// What a checker gives a test, beyond its verdict.
struct Credit {
  enum class Kind {
    part,        // this share of its points, for an output that is not wholly right
    multiplier,  // ICPC's score_multiplier.txt
    points,      // ICPC's score.txt
  };
  Kind kind;
  double value;
};

struct TestOutcome {
  Verdict verdict;
  std::optional<Credit> credit{};
};

struct Mark {
  Verdict verdict = Verdict::AC;
  double score = 0;
};

struct GroupResult : Mark {
  enum class State { judged, skipped, pending };

  std::string name{};
  double max_score = 0;
  State state = State::judged;
  std::optional<size_t> decisive{};  // the first test with JE, else the first that failed
  std::vector<GroupResult> groups{};
};

struct Grade {
  GroupResult overall;
  std::vector<bool> is_needed;           // for each test: whether it can change the result
  std::vector<double> scores;            // for each test: the most that it has earned in a group
  std::map<size_t, std::string> faults;  // tests that are JE, since their score breaks the rules
};

// A problem's own grader. It throws an Error if it fails.
using Grader = std::function<Mark(std::span<const Mark> members, const Words& arguments)>;

// A test with no outcome has not been run yet. Outcomes that are not needed change nothing.
Grade grade(const Group& root, std::span<const std::optional<TestOutcome>> outcomes,
            const Grader& grader = nullptr);

// Graders pass scores on with six decimals, so sums of them are that far off.
inline bool is_same_score(double left, double right) {
  return left == right || std::abs(left - right) < 1e-4;
}

// "30", "33.3333"
std::string format_score(double score);

}  // namespace wavefront
