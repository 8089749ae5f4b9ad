// Results for people to read.
#pragma once

#include <span>

#include "judge/judging/scorecard.h"
#include "judge/report/terminal.h"
#include "judge/report/wording.h"

namespace wavefront {

// A command that the user may want to run next.
struct Offer {
  std::string label;
  std::string command;
};

using OffersFor = std::function<std::vector<Offer>(const Scorecard&, const Result&)>;

std::string offers_report(const Terminal& terminal, const std::vector<Offer>& offers);
std::string exhibits_report(const Terminal& terminal, const std::vector<Exhibit>& exhibits);
std::string usage_report(const Usage& usage);

// The first failures in detail, or else every test; then a table, then a line that sums up.
std::string run_report(const Terminal& terminal, std::span<const Scorecard> cards,
                       const OffersFor& offers, bool shows_every_test);

// For a screen that is redrawn: the sum first, then why it failed, then the first failure, as far
// as it fits.
std::string screen_report(const Terminal& terminal, std::span<const Scorecard> cards,
                          const OffersFor& offers, const std::string& explanation);

std::string failure_report(const Terminal& terminal, const Result& result,
                           const std::string& subject);
std::string failure_report(const Terminal& terminal, const BuildFailure& failure,
                           const std::string& subject);
// With other exhibits than its own.
std::string failure_report(const Terminal& terminal, const Result& result,
                           const std::string& subject, const std::vector<Exhibit>& exhibits);

}  // namespace wavefront
