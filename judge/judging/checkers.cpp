#include "judge/judging/checkers.h"

#include "judge/base/error.h"
#include "judge/process/supervisor.h"

namespace wavefront {

namespace {

// The answer's shape with absurd values, which a checker can read but should not accept.
std::string absurd_like(const std::string& answer) {
  std::string absurd;
  for (size_t i = 0; i < answer.size(); ++i) {
    if (is_space(answer[i])) {
      absurd += answer[i];
    } else if (i == 0 || is_space(answer[i - 1])) {
      absurd += is_digit(answer[i]) || answer[i] == '-' ? "-987654321" : "nonsense";
    }
  }
  return absurd;
}

}  // namespace

Result result_of(CheckerReply reply, const BuiltTool& tool) {
  Result result;
  if (!reply.accepted) {
    result = Result::failed(Verdict::WA, Rejection{tool.program.name});
    if (split_lines(trim(reply.feedback)).size() > 4)
      result.evidence->feedback = excerpt(reply.feedback, 30);
  }
  result.feedback = std::move(reply.feedback);
  result.credit = reply.credit;
  result.next_pass = std::move(reply.next_pass);
  return result;
}

Checkers::Checkers(const Problem& problem, const SharedSecrets& secrets)
    : limits_(problem.tool_limits) {
  for (const Tool& checker : problem.checkers) tools_.emplace_back(checker, secrets);
}

Result Checkers::ask(const Test& test, const TestFile& input, const std::string& output) const {
  return ask(test, input, output, limits_).result;
}

Result Checkers::judge(const Test& test, const TestFile& input, const std::string& output) const {
  const Clock::time_point start = Clock::now();
  Result result = ask(test, input, output);
  if (!result.accepted()) have_rejected_ = true;
  // A checker that scores, or that looks at a later pass, may well take any output for now.
  if (have_rejected_ || result.credit || result.next_pass) return result;
  if (!accept_nonsense(test, input, since(start))) {
    have_rejected_ = true;
  } else if (!tools_[0].protocol->accepts_by_default()) {
    accepted_nonsense_ = true;
  } else if (!trim(File::open(test.answer).read(kib)).empty()) {
    fail(
        "{} also accepts nonsense, so it cannot be trusted; it is called as "
        "'checker INPUT OUTPUT ANSWER' and has to exit with 1 for a wrong answer",
        tools_[0].program.name);
  }
  return result;
}

Checkers::Reply Checkers::ask(const Test& test, const TestFile& input, const std::string& output,
                              const Limits& limits) const {
  const TestFile answer(existing_answer(test));
  Reply reply;
  for (const BuiltTool& checker : tools_) {
    const File from_start = File::open(output);
    CheckerCall call(checker, test, input.file().path, answer.file().path, output);
    Launch launch = call.launch(limits);
    launch.input = from_start.fd.get();
    Process process(call.workspace(), launch);
    char start[100];
    size_t length = 0;
    while (const size_t count =
               length < sizeof start ? process.read(std::span(start).subspan(length)) : 0)
      length += count;
    reply.has_printed = length > 0;
    reply.result = result_of(call.reply({process.finish(), {start, length}}), checker);
    if (reply.result.accepted()) continue;
    reply.result.evidence->output = start_of(from_start);
    reply.result.evidence->answer = start_of(answer.file());
    break;
  }
  return reply;
}

bool Checkers::accept_nonsense(const Test& test, const TestFile& input, Duration usual_time) const {
  Limits brief = limits_;  // A careless checker may loop for ever on nonsense.
  brief.time = std::min<Duration>(brief.time, 3 * usual_time + 200ms);
  const auto reply_to = [&](const std::string& text) -> std::optional<Reply> {
    const Temporary output;
    write_file(output.path(), text);
    try {
      return ask(test, input, output.path(), brief);
    } catch (const Error&) {
      return std::nullopt;
    }
  };
  const auto absurd = reply_to(absurd_like(File::open(test.answer).read(mib)));
  if (!absurd || !absurd->result.accepted()) return false;
  if (absurd->has_printed) return true;  // That was its real verdict.
  // A few problems do take any number. Their checkers still reject what is none.
  return std::ranges::none_of(Words{"nonsense\n", ""}, [&](const std::string& text) {
    const auto reply = reply_to(text);
    return reply && !reply->result.accepted();
  });
}

}  // namespace wavefront
