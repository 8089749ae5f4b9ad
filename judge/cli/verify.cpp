#include "judge/verify/verify.h"
#include "judge/report/wording.h"

#include "judge/cli/commands.h"
#include "judge/cli/request.h"
#include "judge/report/verify_report.h"

namespace wavefront {

ExitStatus verify_command(const VerifyOptions& options) {
  const Terminal terminal;
  const Requests requests = requests_of(options);
  size_t failed = 0;
  size_t skipped = 0;
  bool has_old_failure = false;
  for (const Request& request : requests) {
    request.require_tests();
    StatusLine status;
    size_t width = std::string_view("invalid inputs").size();
    for (const Submission& submission : request.problem.submissions)
      width = std::max(width, submission.name.size());
    terminal.print(terminal.paint(Style::strong, request.problem.name) + '\n');
    Schedule schedule = schedule_of(options, status);
    schedule.runs_every_test = options.every_test;
    schedule.remembering = remembering(options.fresh);
    verify(request.problem, schedule, [&](const Finding& finding) {
      status.print_above(terminal, finding_report(terminal, finding, width));
      failed += finding.status == Finding::Status::failed ? 1 : 0;
      skipped += finding.status == Finding::Status::skipped ? 1 : 0;
      has_old_failure =
          has_old_failure || (finding.is_remembered && finding.status != Finding::Status::ok);
    });
    status.clear();
    for (const Note& note : request.notes) {
      if (!makes_unsound(note)) tell_user("note: " + describe(note));
    }
  }
  const std::string summary =
      failed > 0 ? terminal.paint(Style::bad, "Not sound: " + count_of(failed, "failure"))
                 : terminal.paint(Style::good, "Sound: " + count_of(requests.size(), "problem"));
  terminal.print(summary +
                 (skipped > 0 ? fmt::format(" ({} skipped)\n", count_of(skipped, "check")) : "\n"));
  if (has_old_failure) tell_user("note: --fresh runs again what is remembered");
  tell_if_suite_was_implied(options, requests);
  return failed > 0 ? solution_failed : all_accepted;
}

}  // namespace wavefront
