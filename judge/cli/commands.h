// One function, and one file, a command.
#pragma once

#include "judge/cli/options.h"

namespace wavefront {

ExitStatus run_command(const Options& options);
ExitStatus verify_command(const Options& options);
ExitStatus stress_command(const Options& options);
ExitStatus bundle_command(const Options& options);
ExitStatus show_command(const Options& options);
ExitStatus new_command(const Options& options);
ExitStatus import_command(const Options& options);
ExitStatus export_command(const Options& options);
ExitStatus list_command(const Options& options);

// Parses the arguments and runs the command that they name.
ExitStatus judge_main(const Words& arguments);

}  // namespace wavefront
