// Problem x solutions -> scorecards.
#pragma once

#include "judge/judging/referee.h"

namespace wavefront {

// A solution to be judged: a source, or a command.
struct Entrant {
  std::string name;
  fs::path source;
  BuildOptions options{};
  std::string command{};
  std::optional<Limits> limits{};  // in place of the problem's

  Program build() const;
};

Result result_of(const CompileError& error);

struct Pace {
  int jobs = 1;
  bool stop_at_first_failure = false;
  Progress progress = [](const std::string&) {};
};

// A problem with all in place for judging: its tools built, its tests made, its time limit known.
class Contest {
 public:
  // Only the `chosen` tests will be judged, in that order.
  Contest(Problem problem, std::vector<Test> chosen, Pace pace);
  Contest(const Problem& problem, const Pace& pace) : Contest(problem, problem.tests, pace) {}
  Contest(const Contest&) = delete;

  const Problem& problem() const { return problem_; }
  const Referee& referee() const { return referee_; }

  std::vector<Scorecard> judge(const std::vector<Entrant>& entrants) const;

 private:
  Problem problem_;
  Pace pace_;
  Referee referee_;
  std::vector<CacheEntry> generated_;
};

}  // namespace wavefront
