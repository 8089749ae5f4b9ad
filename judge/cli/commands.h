// One function, and one file, a command.
#pragma once

#include "judge/cli/options.h"

namespace wavefront {

enum ExitStatus { all_accepted = 0, solution_failed = 1, could_not_judge = 2 };

inline ExitStatus exit_status_for(Verdict verdict) {
  if (verdict == Verdict::AC) return all_accepted;
  return verdict == Verdict::JE ? could_not_judge : solution_failed;
}

ExitStatus run_command(const RunOptions& options);
ExitStatus try_command(const TryOptions& options);
ExitStatus verify_command(const VerifyOptions& options);
ExitStatus stress_command(const StressOptions& options);
ExitStatus describe_command(const DescribeOptions& options);
ExitStatus generate_command(const GenerateOptions& options);
ExitStatus bundle_command(const BundleOptions& options);
ExitStatus show_command(const ShowOptions& options);
ExitStatus new_command(const NewOptions& options);
ExitStatus import_command(const ImportOptions& options);
ExitStatus grade_command(const GradeOptions& options);
ExitStatus update_command(const UpdateOptions& options);
ExitStatus export_command(const ExportOptions& options);
ExitStatus list_command(const ListOptions& options);

// Parses the arguments and runs the command that they name.
ExitStatus judge_main(const Words& arguments);

}  // namespace wavefront
