#include "judge/tools/grader.h"

#include "judge/process/supervisor.h"

namespace wavefront {

Mark CustomGrader::operator()(std::span<const Mark> members, const Words& arguments) const {
  std::string marks;
  for (const auto& [verdict, score] : members)
    marks += fmt::format("{} {}\n", icpc_verdict_names.at(static_cast<size_t>(verdict)), score);
  const std::lock_guard lock(mutex_);
  const auto known = replies_.find({marks, arguments});
  if (known != replies_.end()) return known->second;
  return replies_[{marks, arguments}] = ask(marks, arguments);
}

Mark CustomGrader::ask(const std::string& marks, const Words& arguments) const {
  const Temporary input;
  const Temporary output;
  write_file(input.path(), marks);
  const Outcome outcome = run_tool(program_.launch(arguments, limits_), program_, input.path(),
                                   File::create(output.path()));
  if (!outcome.succeeded()) fail_tool(program_, outcome);
  const std::string printed = File::open(output.path()).read(kib);
  const std::vector<std::string_view> words = words_of(printed);
  const auto* const name = std::ranges::find(icpc_verdict_names, words.empty() ? "" : words[0]);
  const auto verdict = static_cast<Verdict>(name - icpc_verdict_names.begin());
  if (words.size() != 2 || verdict >= Verdict::CE)
    fail("{} prints '{}', and not a solution's verdict and score", program_.name, gist_of(printed));
  return {verdict, about(program_.name, [&] { return parse_number(words[1]); })};
}

}  // namespace wavefront
