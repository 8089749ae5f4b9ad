#include "judge/base/error.h"
#include "judge/base/places.h"
#include "judge/cli/commands.h"
#include "judge/process/supervisor.h"
#include "judge/program/config.h"

namespace wavefront {

// The listener is a program of its own: its HTTP library cannot be linked statically, and loading
// it would triple the start-up time of every other command.
ExitStatus import_command(const ImportOptions& options) {
  if (!options.language.empty()) about("--language", [&] { language_named(options.language); });
  const fs::path listener = installation() / "libexec/wavefront/judge-import";
  dismiss_supervisor();
  execl(listener.c_str(), "judge-import", std::to_string(options.port).c_str(),
        options.once ? "once" : "forever", options.language.c_str(), nullptr);
  fail_errno("cannot start {}", listener.string());
}

}  // namespace wavefront
