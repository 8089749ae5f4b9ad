// `checker INPUT OUTPUT ANSWER FULL_MARKS SCORE_FILE MESSAGE_FILE`, as LemonLime calls it.
#include "judge/tools/protocol.h"

namespace wavefront {
namespace {

class LemonProtocol : public Protocol {
  static double full_marks(const ToolCall& call) {
    return call.full_marks > 0 ? call.full_marks.value_or(0) : 100;
  }

  Words arguments(const ToolCall& call) const override {
    return {call.input,
            call.output,
            call.answer,
            format_score(full_marks(call)),
            call.folder + "/_score",
            call.folder + "/_message"};
  }

  std::optional<Decision> decision(const ToolOutcome& outcome,
                                   const ToolCall& call) const override {
    const std::optional<std::string> score = written_text(call.folder + "/_score");
    if (!outcome.succeeded() || !score) return std::nullopt;
    return Decision::of_marks(std::min(leading_number(*score, "its score"), full_marks(call)),
                              full_marks(call));
  }

  std::string feedback(const Outcome&, const ToolCall& call) const override {
    return written_text(call.folder + "/_message").value_or("");
  }

  std::string_view misunderstanding(const Outcome& outcome) const override {
    return outcome.succeeded() ? "a LemonLime checker has to write a score to its fifth argument"
                               : "";
  }

  std::string icpc_adapter(Role, const std::string& command) const override {
    return fmt::format(R"sh(full=$4
[ "$full" != 0 ] || full=100
cat >"$3/output"
{} "$1" "$3/output" "$2" "$full" "$3/marks" "$3/judgemessage.txt" &&
  give "$(awk -v full="$full" '{{ print ($1 + 0 > full + 0 ? full : $1); exit }}' "$3/marks")" "$full"
)sh",
                       command);
  }
};

}  // namespace

const Protocol& lemon_protocol() {
  static const LemonProtocol protocol;
  return protocol;
}

}  // namespace wavefront
