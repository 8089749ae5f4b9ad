// `checker INPUT ANSWER OUTPUT`, which prints a score from 0 to 1, as CMS calls it.
#include "judge/tools/protocol.h"

namespace wavefront {
namespace {

class CmsProtocol : public Protocol {
  Words arguments(const ToolCall& call) const override {
    return {call.input, call.answer, call.output};
  }

  std::optional<Decision> decision(const ToolOutcome& outcome, const ToolCall&) const override {
    if (!outcome.succeeded()) return std::nullopt;
    return Decision::of_marks(leading_number(outcome.printed, "the score that it prints"), 1);
  }

  // The prefix asks CMS for a message in the contestant's language.
  std::string feedback(const Outcome& outcome, const ToolCall&) const override {
    return replace_all(outcome.errors, "translate:", "");
  }

  std::string icpc_adapter(Role, const std::string& command) const override {
    return fmt::format(R"sh(cat >"$3/output"
marks=$({} "$1" "$2" "$3/output" 2>"$3/judgemessage.txt") && give "$marks" 1
)sh",
                       command);
  }
};

}  // namespace

const Protocol& cms_protocol() {
  static const CmsProtocol protocol;
  return protocol;
}

}  // namespace wavefront
