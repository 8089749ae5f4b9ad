// `checker INPUT OUTPUT ANSWER` and `interactor INPUT RESULT [ANSWER]`, as testlib.h defines them.
#include <fmt/ranges.h>

#include <algorithm>

#include "judge/tools/protocol.h"

namespace wavefront {
namespace {

// A wrong answer, a wrong format, left-over output and an early end.
constexpr int rejecting_statuses[] = {1, 2, 4, 8};
constexpr int points_status = 7;

// Python, Java and Node.js also exit with 1 when the tool itself has crashed. Only the banner that
// they print then tells the two apart.
constexpr std::string_view crash_banners[] = {"Traceback (most recent call last)",
                                              "Exception in thread \"", "Node.js v"};

// _pc(n) exits with n, 0 too, so only this start of its message tells it from other results.
constexpr std::string_view partial_banner = "partially correct (";

// quitp(x) exits with that status, and starts its message with this and x.
constexpr std::string_view points_banner = "points ";

class TestlibProtocol : public Protocol {
 public:
  explicit TestlibProtocol(bool takes_percentages) : takes_percentages_(takes_percentages) {}

 private:
  Words arguments(const ToolCall& call) const override {
    if (call.answer.empty()) return {call.input, call.output};
    return {call.input, call.output, call.answer};
  }

  std::optional<Decision> decision(const ToolOutcome& outcome,
                                   const ToolCall& call) const override {
    const std::string_view errors = outcome.errors;
    if (const size_t at = errors.rfind(partial_banner);
        outcome.ending == Ending::exited && at != std::string_view::npos) {
      const std::string_view rest = errors.substr(at + partial_banner.size());
      return Decision::of_marks(leading_number(rest.substr(0, rest.find(')')), "_pc"), 100);
    }
    if (outcome.exited_with(points_status)) {
      const size_t line = errors.rfind(fmt::format("\n{}", points_banner)) + 1;
      if (!errors.substr(line).starts_with(points_banner)) return std::nullopt;
      const double marks = leading_number(errors.substr(line + points_banner.size()), "quitp");
      return Decision::of_marks(
          marks, takes_percentages_ ? (marks > 1 ? 100 : 1) : call.full_marks.value_or(1));
    }
    if (outcome.succeeded()) return Decision{true};
    const auto has_status = [&](int status) { return outcome.exited_with(status); };
    const auto has_banner = [&](std::string_view banner) {
      return contains(outcome.errors, banner);
    };
    const bool rejects = std::ranges::any_of(rejecting_statuses, has_status) &&
                         std::ranges::none_of(crash_banners, has_banner);
    return rejects ? std::optional(Decision{false}) : std::nullopt;
  }

  std::string feedback(const Outcome& outcome, const ToolCall&) const override {
    return outcome.errors;
  }

  std::string_view misunderstanding(const Outcome& outcome) const override {
    if (outcome.exited_with(points_status)) return "its message then has to be 'points X'";
    const bool is_icpc = outcome.exited_with(icpc_accepted) || outcome.exited_with(icpc_rejected);
    return is_icpc ? "an ICPC validator does so; use --convention icpc" : "";
  }

  bool accepts_by_default() const override { return true; }

  bool may_give_credit(std::string_view source) const override {
    return contains(source, "quitp") || contains(source, "_pc(") || contains(source, "points") ||
           contains(source, partial_banner);
  }

  std::string icpc_adapter(Role role, const std::string& command) const override {
    if (role == Role::validator) {
      return fmt::format("{0} \"$@\"\ncase $? in\n  0|{1}) exit {1} ;;\n  *) exit {2} ;;\nesac\n",
                         command, icpc_accepted, icpc_rejected);
    }
    return fmt::format(
        R"sh(message=$3/judgemessage.txt
{0} "$1" {1} "$2" 2>"$message"
status=$?
percent=$(sed -n 's/.*{4}\([0-9]*\).*/\1/p' "$message")
marks=$(sed -n 's/^{5}\([^ ]*\).*/\1/p' "$message")
[ -z "$percent" ] || give "$percent" 100
full={6}
case $status in
  0) give 1 1 ;;
  {2}) give "$marks" "$full" ;;
  {3}) grep -qF -e '{7}' "$message" || give 0 1 ;;
esac
cat "$message" >&2
)sh",
        command, role == Role::checker ? "/dev/stdin" : R"("$3/result")", points_status,
        fmt::join(rejecting_statuses, "|"), partial_banner, points_banner,
        takes_percentages_ ? R"sh($(awk -v m="$marks" 'BEGIN { print (m > 1 ? 100 : 1) }'))sh"
                           : "$4\n[ \"$full\" != 0 ] || full=1",
        fmt::join(crash_banners, "' -e '"));
  }

  bool takes_percentages_;  // quitp(x) above 1 is x percent
};

}  // namespace

const Protocol& testlib_protocol() {
  static const TestlibProtocol protocol(false);
  return protocol;
}

const Protocol& hydro_protocol() {
  static const TestlibProtocol protocol(true);
  return protocol;
}

}  // namespace wavefront
