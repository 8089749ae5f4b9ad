// What one round of `judge run` has found, and its report for people.
#pragma once

#include "judge/cli/request.h"
#include "judge/explain/explanation.h"
#include "judge/judging/prepared_problem.h"

namespace wavefront {

// The scorecards of one run, each with the request that it answers.
struct Round {
  std::vector<Scorecard> cards;
  std::vector<const Request*> requests;
  Words remarks;
  std::unique_ptr<PreparedProblem> prepared;  // the last, if it could be prepared

  bool has_failure() const { return std::ranges::any_of(cards, &Scorecard::failed); }
  const Request& request_of(const Scorecard& card) const { return *requests[&card - cards.data()]; }
};

// Prints the verdicts, and then why the one solution in the round has failed, which it returns.
Explanation report_round(const RunOptions& options, const Round& round, StatusLine& status);

}  // namespace wavefront
