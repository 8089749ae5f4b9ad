#include "judge/cli/interruptible.h"

#include <csignal>

#include "judge/process/process.h"

namespace wavefront {

Explanation unless_cancelled(const std::function<Explanation()>& explain) {
  try {
    return explain();
  } catch (const Cancelled&) {
    return {};  // The verdict has been given already.
  }
}

Explanation unless_interrupted(const std::function<Explanation()>& explain) {
  const sighandler_t usual = std::signal(SIGINT, [](int) { set_runs_cancelled(true); });
  if (usual == SIG_IGN) std::signal(SIGINT, usual);
  Explanation explanation = unless_cancelled(explain);
  std::signal(SIGINT, usual);
  set_runs_cancelled(false);
  return explanation;
}

}  // namespace wavefront
