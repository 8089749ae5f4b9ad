#include "judge/tools/checker_call.h"

namespace wavefront {

CheckerCall::CheckerCall(const BuiltTool& tool, const Test& test, const std::string& input,
                         const std::string& answer, const std::string& output)
    : tool_(tool),
      workspace_(tool.program.workspace()),
      call_{input,
            answer,
            output.empty() ? workspace_.folder() + "/result" : output,
            workspace_.folder(),
            test.settings->checker_arguments,
            test.settings->full_marks} {
  const fs::path& earlier = test.settings->earlier_feedback;
  if (earlier.empty()) return;
  for (const fs::directory_entry& entry : fs::directory_iterator(earlier)) {
    if (const fs::path name = entry.path().filename(); name != next_pass_name)
      workspace_.place(entry.path(), name);
  }
}

Launch CheckerCall::launch(const Limits& limits) const {
  Launch launch = tool_.program.launch(tool_.protocol->arguments(call_), limits);
  launch.permissions.files = {call_.input, call_.answer, call_.output};
  return launch;
}

bool CheckerCall::accepts(const Outcome& outcome) const {
  try {
    const std::optional<Decision> decision = tool_.protocol->decision({outcome}, call_);
    return decision && (decision->accepted || (decision->credit && decision->credit->value > 0));
  } catch (const Error&) {
    return false;  // The reply will say why.
  }
}

CheckerReply CheckerCall::reply(const ToolOutcome& outcome) const {
  const std::string& name = tool_.program.name;
  const auto decision = about(name, [&] { return tool_.protocol->decision(outcome, call_); });
  if (!decision) {
    const std::string_view meaning = tool_.protocol->misunderstanding(outcome);
    if (meaning.empty()) fail_tool(tool_.program, outcome);
    fail("{} {}; {}", name, outcome.describe(), meaning);
  }
  CheckerReply reply{*decision, tool_.protocol->feedback(outcome, call_)};
  if (!is_plain_file(fs::path(call_.folder) / next_pass_name)) return reply;
  if (!reply.accepted) fail("{} writes {}, but does not accept", name, next_pass_name);
  reply.next_pass = std::make_shared<Temporary>();
  // The links are the tool's own files.
  fs::copy(call_.folder, reply.next_pass->path(),
           fs::copy_options::recursive | fs::copy_options::skip_symlinks);
  return reply;
}

}  // namespace wavefront
