// One call of a checker or an interactor.
#pragma once

#include "judge/process/supervisor.h"
#include "judge/tools/tool.h"

namespace wavefront {

// In the feedback folder, the input of the next pass.
inline constexpr const char* next_pass_name = "nextpass.in";

struct CheckerReply : Decision {
  std::string feedback;
  std::shared_ptr<Temporary> next_pass{};  // a copy of the feedback folder, if it asks for one
};

class CheckerCall {
 public:
  // `output` is the solution's output for a checker, and empty for an interactor.
  CheckerCall(const BuiltTool& tool, const Test& test, const std::string& input,
              const std::string& answer, const std::string& output);

  Workspace& workspace() { return workspace_; }
  Launch launch(const Limits& limits) const;
  // Where a testlib interactor leaves its notes for the checker.
  const std::string& result_file() const { return call_.output; }

  bool accepts(const Outcome& outcome) const;
  // Throws if the tool has neither accepted nor rejected.
  CheckerReply reply(const ToolOutcome& outcome) const;

 private:
  const BuiltTool& tool_;
  Workspace workspace_;
  ToolCall call_;
};

}  // namespace wavefront
