#include "judge/cli/assignment.h"
#include "judge/cli/commands.h"

namespace wavefront {

ExitStatus list_command(const Options& options) {
  std::vector<Row> rows;
  for (const Assignment& assignment : assignments_of(options)) {
    const Problem& problem = assignment.problem;
    if (!options.targets.empty()) {
      for (const Test& test : problem.tests) rows.push_back({{test.name}});
      continue;
    }
    rows.push_back({{problem.name, Style::strong},
                    {problem.title},
                    {display_path(problem.folder / "README.md"), Style::faint}});
  }
  const Terminal terminal;
  terminal.print(terminal.table(rows));
  return all_accepted;
}

}  // namespace wavefront
