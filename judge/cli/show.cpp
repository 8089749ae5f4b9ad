#include "judge/cli/commands.h"
#include "judge/cli/request.h"
#include "judge/cli/test_choice.h"
#include "judge/report/destination.h"
#include "judge/report/text_report.h"

namespace wavefront {
namespace {

DeclaredTest test_to_show(const Problem& problem, const std::string& name) {
  const std::vector<DeclaredTest>& tests = problem.tests.tests;
  if (!name.empty() || tests.empty()) return test_named(problem, name);
  const auto sample = std::ranges::find(tests, "sample", &DeclaredTest::name);
  return sample != tests.end() ? *sample : tests.front();
}

// The reference supplies the answer for an input that has none.
Result judge_shown(const PreparedProblem& prepared, const Program& solution,
                   const std::string& output) {
  const TestRunner& runner = prepared.runner();
  const std::optional<Source>& reference = prepared.problem().reference;
  Test test = prepared.tests()[0];
  const Temporary answer;
  if (test.answer.empty() && !reference)
    return runner.run(solution, test, prepared.limits(), {output});
  if (test.answer.empty()) {
    test.answer = answer.path();
    runner.write_answer(build_tool(*reference, runner.secrets()), test);
  }
  return runner.judge(solution, test, prepared.limits(), {output});
}

std::string draw(const PreparedProblem& prepared, Words arguments, const std::string& output,
                 int case_number) {
  const Problem& problem = prepared.problem();
  const Test& test = prepared.tests()[0];
  const Temporary picture;
  const Program drawing = build_tool(problem.drawing.value(), prepared.runner().secrets());
  if (fs::exists(output)) arguments.push_back(output);
  if (case_number > 0) arguments.insert(arguments.end(), {"--case", std::to_string(case_number)});
  Launch launch = drawing.launch(arguments, problem.tool_limits);
  launch.permissions.files = {output};
  const Outcome drawn =
      run_tool(launch, drawing, TestFile(test.input).file().path, File::create(picture.path()));
  if (!drawn.succeeded()) {
    fail("cannot draw {}: {}", test.name,
         drawn.errors.empty() ? "the drawing " + drawn.describe() : drawn.errors);
  }
  return read_file(picture.path());
}

}  // namespace

ExitStatus show_command(const ShowOptions& options) {
  const Request request = first_request(options);
  const Problem& problem = request.problem;
  if (!problem.drawing) fail("{} has no drawing.cpp to draw it with", display_path(problem.folder));
  if (options.svg.ends_with(".png") || options.svg.ends_with(".jpg"))
    fail("--svg writes SVG, so name a .svg file");
  const Destination destination(options.svg.empty() ? "-" : options.svg,
                                options.svg.empty() ? no_seal : xml_seal);
  const Temporary typed;
  const DeclaredTest test = options.test == "-" ? test_from_standard_input(problem, typed)
                                                : test_to_show(problem, options.test);
  StatusLine status;
  const PreparedProblem prepared(problem, TestSet::pass_fail({test}), schedule_of(options, status));
  const Terminal terminal;
  const Terminal errors(STDERR_FILENO);
  const char* const text_format = terminal.has_colour() ? "colour" : "text";
  const Words arguments = {options.svg.empty() ? text_format : "svg",
                           std::to_string(terminal.width())};

  Result result;
  const Temporary output;
  if (request.is_users) {
    const auto built = prepared.build(request.only_submission());
    if (const auto* failure = std::get_if<BuildFailure>(&built)) {
      status.clear();
      errors.print(failure_report(errors, *failure, request.only_submission().name));
      return exit_status_for(failure->verdict());
    }
    write_file(output.path(), "");
    result = judge_shown(prepared, std::get<Program>(built), output.path());
  }
  const std::string picture = draw(prepared, arguments, output.path(), options.case_number);
  status.clear();
  destination.write([&](const TextSink& sink) { sink(picture); });
  if (result.accepted()) return all_accepted;
  // The picture has said the rest.
  const std::string printed = result.evidence->errors;
  *result.evidence = {};
  result.evidence->errors = printed;
  errors.print(failure_report(errors, result, request.only_submission().name));
  return exit_status_for(result.verdict);
}

}  // namespace wavefront
