#include "judge/cli/assignment.h"
#include "judge/cli/commands.h"
#include "judge/judging/generated_tests.h"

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

}  // namespace

ExitStatus show_command(const Options& options) {
  Assignment assignment = assignments_of(options).front();
  Problem& problem = assignment.problem;
  if (problem.drawing.empty())
    fail("{} has no drawing.cpp to draw it with", display_path(problem.folder));
  problem.tests = {test_to_show(problem, options.second)};
  StatusLine status;
  status.show(problem.name + ": preparing");
  const std::vector<CacheEntry> generated = generate_tests(problem, options.jobs);
  const TestFile input(problem.tests[0].input);

  const Terminal terminal;
  Words arguments = {!options.svg.empty()    ? "svg"
                     : terminal.has_colour() ? "colour"
                                             : "text",
                     std::to_string(terminal.width())};
  const Temporary output;
  Outcome outcome;
  if (assignment.is_users) {
    try {
      outcome = run_between(assignment.only_entrant().build(), {}, input.file().path,
                            File::create(output.path()), problem.limits);
    } catch (const CompileError& error) {
      status.clear();
      tell_user(fmt::format("{} does not compile:\n{}", assignment.only_entrant().name,
                            excerpt(error.what(), 30)));
      return solution_failed;
    }
    arguments.push_back(output.path());
  }
  const Temporary picture;
  const Outcome drawn = run_between(build_tool(problem.drawing), arguments, input.file().path,
                                    File::create(picture.path()), problem.tool_limits);
  status.clear();
  if (!drawn.succeeded()) {
    fail("cannot draw {}: {}", problem.tests[0].name,
         drawn.errors.empty() ? "the drawing " + drawn.describe() : drawn.errors);
  }
  if (options.svg.empty() || options.svg == "-") {
    terminal.print(read_file(picture.path()));
  } else {
    write_file(options.svg, read_file(picture.path()));
  }
  if (outcome.succeeded()) return all_accepted;
  tell_user(assignment.only_entrant().name + ' ' + outcome.describe());
  return solution_failed;
}

}  // namespace wavefront
