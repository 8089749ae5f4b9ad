#include "judge/cli/offers.h"

#include <fmt/format.h>

namespace wavefront {
namespace {

class CommandLine {
 public:
  // Names the problem, the test if it is an argument, and the submission.
  CommandLine(const RequestOptions& options, const char* command, const Request& request,
              const Submission& submission, const std::string& test = "")
      : options_(options), words_{options.judge, command} {
    const std::string& target = request.target;
    const bool target_is_source = !target.empty() && fs::is_regular_file(target) &&
                                  full_path(target) == request.submissions[0].source.path;
    if (!target.empty() && (!target_is_source || submission.name == target)) {
      words_.push_back(target);
    } else if (!test.empty()) {
      words_.push_back(display_path(request.problem.folder));
    }
    if (!test.empty()) words_.push_back(test);
    const bool is_implied = submission.name == target ||
                            (test.empty() && !request.is_users && request.submissions.size() == 1);
    if (!is_implied && submission.command.empty())
      add("--solution", display_path(submission.source.path));
    add("--command", submission.command);
  }

  CommandLine& add(const std::string& option, const std::string& value) {
    if (!value.empty()) words_.insert(words_.end(), {option, value});
    return *this;
  }

  CommandLine& add_switch(const std::string& option, bool is_on = true) {
    if (is_on) words_.push_back(option);
    return *this;
  }

  CommandLine& add_rules() {
    for (const Rule& rule : rules()) {
      const auto value = value_of(options_.rules, rule.key);
      if (!value || rule.is_for_setters) continue;
      rule.value_name.empty() ? add_switch(rule.option()) : add(rule.option(), *value);
    }
    return add_switch("--no-sandbox", options_.no_sandbox);
  }

  CommandLine& add_build_options() {
    for (const std::string& folder : options_.include_folders) add("-I", folder);
    return add("--cxxflags", options_.cxxflags).add_switch("--debug", options_.debug);
  }

  std::string text() const {
    Words quoted(words_.size());
    std::ranges::transform(words_, quoted.begin(), shell_quote);
    return fmt::to_string(fmt::join(quoted, " "));
  }

 private:
  const RequestOptions& options_;
  Words words_;
};

}  // namespace

std::vector<Offer> offers_for(const RequestOptions& options, const Request& request,
                              const Submission& submission, const std::string& tests,
                              const Test& test) {
  std::vector<Offer> offers = {{"repeat", CommandLine(options, "run", request, submission)
                                              .add("--tests", tests)
                                              .add_rules()
                                              .add_build_options()
                                              .add("--test", test.name)
                                              .text()}};
  if (request.problem.drawing) {
    const std::string shown = tests.empty() ? test.name : display_path(test.input);
    offers.push_back(
        {"draw",
         CommandLine(options, "show", request, submission, shown).add_build_options().text()});
  }
  return offers;
}

std::vector<Offer> try_offer(const RequestOptions& options, const Request& request,
                             const Submission& submission, const std::string& input) {
  return {{"repeat", CommandLine(options, "try", request, submission, input)
                         .add_rules()
                         .add_build_options()
                         .text()}};
}

std::vector<Offer> generate_offer(const RequestOptions& options, const Request& request,
                                  uint64_t seed, std::string_view shape) {
  const std::string target =
      request.target.empty() ? request.only_submission().name : request.target;
  return {
      {"that input", fmt::format("{} generate {} --max --shape {} --seed {}",
                                 shell_quote(options.judge), shell_quote(target), shape, seed)}};
}

std::vector<Offer> debugger_offer(const RequestOptions& options, const Request& request,
                                  const Submission& submission, const std::string& input,
                                  const Explanation& explanation) {
  const auto stops_gdb = [](const Reason& reason) {
    const auto* const fault = reason.as<probe::Fault>();
    return fault != nullptr && fault->kind != probe::Kind::exit;
  };
  if (std::ranges::none_of(explanation, stops_gdb) || (request.problem.interactor && input != "-"))
    return {};
  return {{"debug", CommandLine(options, "try", request, submission, input)
                        .add_rules()
                        .add_build_options()
                        .add_switch("--gdb")
                        .text()}};
}

}  // namespace wavefront
