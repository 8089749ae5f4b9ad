#include "judge/tools/validators.h"

#include <csignal>

#include "judge/base/parallel.h"
#include "judge/problem/test_file.h"

namespace wavefront {
namespace {

Words arguments_for(const fs::path& validator, const Test& test) {
  for (const auto& [name, arguments] : test.settings->validator_arguments) {
    if (name.empty() || name == validator.stem() || name == validator.filename()) return arguments;
  }
  return {};
}

}  // namespace

Validators::Validators(const Problem& problem, const SharedSecrets& secrets, int jobs)
    : problem_(problem) {
  if (problem.description) description_ = InputDescription::load(*problem.description);
  std::vector<std::optional<BuiltTool>> built(problem.validators.size());
  Words reasons(built.size());
  parallel_for(built.size(), jobs, [&](size_t i) {
    try {
      built[i].emplace(problem.validators[i], secrets);
    } catch (const Unsupported& error) {
      reasons[i] = error.what();
    }
  });
  for (size_t i = 0; i < built.size(); ++i) {
    if (built[i]) tools_.push_back(*built[i]);
    if (!built[i]) skipped_.push_back(reasons[i]);
  }
}

std::string Validators::fingerprint() const {
  std::string all = description_ ? description_->text() : "";
  for (const BuiltTool& tool : tools_)
    all += '\n' + tool.path.filename().native() + tool.fingerprint;
  return all + (problem_.validates_as_stored ? "as stored" : "");
}

std::optional<std::string> Validators::objection(const Test& test) const {
  if (auto objection =
          description_ ? description_->objection(TestFile(test.input).file().read()) : std::nullopt)
    return objection;
  std::vector<Words> variants = test.settings->arguments_of_groups;
  if (variants.empty()) variants.emplace_back();
  for (const BuiltTool& tool : tools_) {
    for (const Words& more : variants) {
      if (auto objection = about(test.name, [&] { return objection_of(tool, test, more); }))
        return objection;
    }
  }
  return std::nullopt;
}

std::optional<std::string> Validators::objection_of(const BuiltTool& tool, const Test& test,
                                                    const Words& more) const {
  const auto& [path, program, protocol, unused_fingerprint] = tool;
  const TestFile input(test.input, problem_.validates_as_stored ? 0 : UINT64_MAX);
  Workspace workspace = program.workspace();
  place_test_files(test, workspace);
  Words arguments = arguments_for(path, test);
  std::ranges::copy(test.settings->arguments, std::back_inserter(arguments));
  std::ranges::copy(more, std::back_inserter(arguments));
  Launch launch = program.launch(arguments, problem_.tool_limits);
  launch.input = input.file().fd.get();
  const Outcome outcome = Process(workspace, launch).finish();
  // A failed assertion is a usual way to object; another crash or a time-out is not.
  if (outcome.ending != Ending::exited && !outcome.was_killed_by(SIGABRT))
    fail_tool(program, outcome);
  if (protocol->validates(outcome)) return std::nullopt;
  const std::optional<Denial> denial = outcome.denial();
  const bool was_hindered = denial && denial->kind != Denial::Kind::local_socket;
  return (outcome.errors.empty() ? printable(program.name) + ' ' + outcome.describe()
                                 : gist_of(outcome.errors)) +
         (was_hindered ? "; " + denial->describe() : "");
}

}  // namespace wavefront
