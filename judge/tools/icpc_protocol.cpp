// `tool INPUT ANSWER FEEDBACK_DIR/ ARGUMENTS < OUTPUT`, as the problem package format defines it.
#include "judge/tools/protocol.h"

namespace wavefront {
namespace {

class IcpcProtocol : public Protocol {
  Words arguments(const ToolCall& call) const override {
    Words words = {call.input, call.answer.empty() ? "/dev/null" : call.answer, call.folder + '/'};
    words.insert(words.end(), call.arguments.begin(), call.arguments.end());
    return words;
  }

  std::optional<Decision> decision(const ToolOutcome& outcome,
                                   const ToolCall& call) const override {
    if (!outcome.exited_with(icpc_accepted) && !outcome.exited_with(icpc_rejected))
      return std::nullopt;
    return Decision{outcome.exited_with(icpc_accepted), credit_in(call.folder)};
  }

  static std::optional<Credit> credit_in(const fs::path& folder) {
    const auto number_in = [&](const char* name) -> std::optional<double> {
      const std::optional<std::string> text = written_text(folder / name);
      if (!text) return std::nullopt;
      return about(name, [&] { return parse_number(trim(*text).substr(0, 100)); });
    };
    const std::optional<double> points = number_in("score.txt");
    const std::optional<double> multiplier = number_in("score_multiplier.txt");
    if (points && multiplier) fail("it writes both score.txt and score_multiplier.txt");
    if (points) return Credit{Credit::Kind::points, *points};
    if (!multiplier) return std::nullopt;
    if (*multiplier < 0 || *multiplier > 1)
      fail("score_multiplier.txt: {} is not from 0 to 1", *multiplier);
    return Credit{Credit::Kind::multiplier, *multiplier};
  }

  std::string feedback(const Outcome& outcome, const ToolCall& call) const override {
    const std::string message = written_text(call.folder + "/judgemessage.txt").value_or("");
    return message.empty() ? outcome.errors : message;
  }

  std::string_view misunderstanding(const Outcome& outcome) const override {
    return outcome.succeeded() ? "an ICPC validator has to exit with 42 or 43" : "";
  }

  bool may_give_credit(std::string_view source) const override {
    return contains(source, "score.txt") || contains(source, "score_multiplier.txt");
  }

  bool validates(const Outcome& outcome) const override {
    return outcome.exited_with(icpc_accepted);
  }

  std::string icpc_adapter(Role, const std::string&) const override { return ""; }
};

}  // namespace

const Protocol& icpc_protocol() {
  static const IcpcProtocol protocol;
  return protocol;
}

}  // namespace wavefront
