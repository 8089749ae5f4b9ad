#include "judge/cli/assignment.h"
#include "judge/cli/commands.h"
#include "judge/judging/generated_tests.h"
#include "judge/report/destination.h"
#include "judge/report/text_report.h"

namespace wavefront {
namespace {

Test test_to_show(const Problem& problem, const std::string& name) {
  Words names;
  for (const Test& test : problem.tests) {
    if (test.name == (name.empty() ? "sample" : name) || test.name == "generated/" + name)
      return test;
    names.push_back(test.name);
  }
  if (name.empty() && !problem.tests.empty()) return problem.tests.front();
  if (!fs::is_regular_file(name))
    fail("{} has no test, and there is no file, named '{}'{}", problem.name, name,
         suggest(name, names));
  return {name, full_path(name)};
}

Test test_from_standard_input(const Temporary& copy) {
  const File file = File::create(copy.path());
  char block[64 * kib];
  for (ssize_t count = 0; (count = read(STDIN_FILENO, block, sizeof block)) > 0;)
    file.write({block, static_cast<size_t>(count)});
  return {"standard input", copy.path()};
}

// The reference supplies the answer for an input that has none.
Result judge_shown(const Problem& problem, const Program& solution, Test test) {
  const Temporary answer;
  if (test.answer.empty() && problem.reference.empty()) return {};
  if (test.answer.empty()) {
    test.answer = answer.path();
    run_tool(build_tool(problem.reference), {}, TestFile(test.input).file().path,
             File::create(test.answer), problem.tool_limits);
  }
  return Referee(problem).judge(solution, test, problem.limits);
}

std::string draw(const Problem& problem, const Test& test, const Program* solution,
                 Words arguments) {
  const TestFile input(test.input);
  const Temporary output;
  if (solution != nullptr) {
    run_between(*solution, {}, input.file().path, File::create(output.path()), problem.limits);
    arguments.push_back(output.path());
  }
  const Temporary picture;
  const Outcome drawn = run_between(build_tool(problem.drawing), arguments, input.file().path,
                                    File::create(picture.path()), problem.tool_limits);
  if (!drawn.succeeded()) {
    fail("cannot draw {}: {}", test.name,
         drawn.errors.empty() ? "the drawing " + drawn.describe() : drawn.errors);
  }
  return read_file(picture.path());
}

}  // namespace

ExitStatus show_command(const Options& options) {
  Assignment assignment = assignments_of(options).front();
  Problem& problem = assignment.problem;
  if (problem.drawing.empty())
    fail("{} has no drawing.cpp to draw it with", display_path(problem.folder));
  if (options.svg.ends_with(".png") || options.svg.ends_with(".jpg"))
    fail("--svg writes SVG, so name a .svg file");
  const Destination destination(options.svg.empty() ? "-" : options.svg, "<svg");
  const Temporary typed;
  problem.tests = {options.second == "-" ? test_from_standard_input(typed)
                                         : test_to_show(problem, options.second)};

  StatusLine status;
  status.show(problem.name + ": preparing");
  const std::vector<CacheEntry> generated = generate_tests(problem, options.jobs);
  Result result;
  try {
    const auto solution =
        assignment.is_users ? std::optional(assignment.only_entrant().build()) : std::nullopt;
    const Terminal terminal;
    const char* const text_format = terminal.has_colour() ? "colour" : "text";
    const std::string picture =
        draw(problem, problem.tests[0], solution ? &*solution : nullptr,
             {options.svg.empty() ? text_format : "svg", std::to_string(terminal.width())});
    if (solution) result = judge_shown(problem, *solution, problem.tests[0]);
    status.clear();
    destination.write([&](const TextSink& sink) { sink(picture); });
  } catch (const CompileError& error) {
    status.clear();
    result = result_of(error);
  }
  if (result.accepted()) return all_accepted;
  // The picture has said the rest.
  std::erase_if(result.exhibits,
                [](const Exhibit& exhibit) { return exhibit.title != errors_title; });
  const Terminal errors(STDERR_FILENO);
  errors.print(failure_report(errors, result, assignment.only_entrant().name));
  return exit_status_for(result.verdict);
}

}  // namespace wavefront
