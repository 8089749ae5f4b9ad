// From the command line to problems, and the tests and submissions to judge.
#pragma once

#include "judge/cli/options.h"
#include "judge/judging/prepared_problem.h"
#include "judge/report/terminal.h"

namespace wavefront {

struct Request {
  std::string target;  // as the user would type it; empty if none was needed
  Problem problem;
  std::optional<TestSet> other_tests;   // from --tests
  std::vector<Submission> submissions;  // the user's, or else the problem's right solutions
  bool is_users;
  Notes notes{};  // all that lies near the problem or the tests and is not used

  const TestSet& tests() const { return other_tests ? *other_tests : problem.tests; }
  // For a command that takes one solution.
  const Submission& only_submission() const;
  void require_submissions() const;
  void require_tests() const;

  void tell_notes() const;
};

using Requests = std::vector<Request>;

// All that lies near its problem or its tests, and is not used.
Notes notes_of(const Request& request);

Words header_flags(const RequestOptions& options);

// With the options that say how to compile it.
Source with_flags(Source source, const RequestOptions& options);

// One for each target, with the options' rules applied.
Requests requests_of(const RequestOptions& options);

// Throws if the target is a whole contest.
Request first_request(const RequestOptions& options);
// For a command that is about one problem.
Request only_request(const RequestOptions& options, std::string_view command);

// One for each problem of the suite.
Requests suite_requests(const RequestOptions& options);

// Outside a checkout, a command without a target is easily taken to be about one's own files.
void tell_if_suite_was_implied(const RequestOptions& options, const Requests& requests);

Remembering remembering(bool starts_afresh);

Schedule schedule_of(const RequestOptions& options, StatusLine& status);

}  // namespace wavefront
