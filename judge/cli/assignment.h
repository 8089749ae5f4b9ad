// From the command line to problems and the solutions to judge on them.
#pragma once

#include "judge/cli/options.h"
#include "judge/judging/contest.h"
#include "judge/report/terminal.h"

namespace wavefront {

struct Assignment {
  std::string target;  // as the user would type it; empty if none was needed
  Problem problem;
  std::vector<Entrant> entrants;  // the user's, or else the problem's own right solutions
  bool is_users = false;

  // For a command that takes one solution.
  const Entrant& only_entrant() const;
  void require_entrants() const;
  void require_tests() const;
};

// One for each target, with the options' rules applied.
std::vector<Assignment> assignments_of(const Options& options);

// Parses an option's value, and puts the option's name in front of an error.
template <class Parse>
auto parse_option(std::string_view name, Parse parse) {
  try {
    return parse();
  } catch (const Error& error) {
    fail("{}: {}", name, error.what());
  }
}

// In a problem folder, a command without a target is easily taken to mean that folder.
void tell_if_suite_was_implied(const Options& options, std::string_view command);

Pace pace_of(const Options& options, StatusLine& status);

}  // namespace wavefront
