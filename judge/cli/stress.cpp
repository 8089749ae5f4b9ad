#include "judge/stress/stress.h"

#include <charconv>
#include <random>

#include "judge/authoring/saving.h"
#include "judge/cli/commands.h"
#include "judge/cli/interruptible.h"
#include "judge/cli/offers.h"
#include "judge/explain/explain.h"
#include "judge/formats/target.h"
#include "judge/report/explanation_report.h"
#include "judge/report/text_report.h"
#include "judge/report/wording.h"

namespace wavefront {
namespace {

uint64_t seed_of(const std::string& text) {
  // Small enough for a generator that reads it into an int.
  if (text.empty()) return 1 + std::random_device()() % 1'000'000'000;
  uint64_t seed = 0;
  std::from_chars(text.data(), text.data() + text.size(), seed);
  if (std::to_string(seed) != text)
    fail("--seed: '{}' is not a whole number from 0 to 2^64 - 1", text);
  return seed;
}

}  // namespace

ExitStatus stress_command(const StressOptions& options) {
  if (options.names_nothing() && targets_here().size() != 1)
    fail("name a problem or a source file; see 'judge stress --help'");
  const Request request = requests_of(options).front();
  const Problem& problem = request.problem;
  const Submission& solution = request.only_submission();
  if (!problem.generator)
    fail("give --generator: a program that prints an input for the seed in its first argument");
  if (!problem.reference && !problem.interactor)
    fail("give --reference: a solution that is right, however slow");
  const StressPlan plan{seed_of(options.seed),
                        about("--for", [&] { return parse_duration(options.duration); }),
                        static_cast<uint64_t>(options.max_size)};

  if (problem.reference && solution.source.path == problem.reference->path)
    tell_user("note: the solution is its own reference, so no answer can be wrong");
  const Terminal terminal;
  terminal.print(
      fmt::format("Testing {} with --seed {}\n", printable_line(solution.name), plan.seed));
  for (const Note& note : request.notes) {
    if (note.kind == Note::Kind::unused_tools) tell_user("note: " + describe(note));
  }
  StatusLine status;
  const PreparedProblem prepared(problem, {}, schedule_of(options, status));
  const auto built = prepared.build(solution);
  if (const auto* failure = std::get_if<BuildFailure>(&built)) {
    status.clear();
    terminal.print(failure_report(terminal, *failure, solution.name));
    return exit_status_for(failure->verdict());
  }
  const StressReport report = stress(Trials(prepared, std::get<Program>(built)), plan);
  status.clear();
  terminal.print(stress_report(terminal, report));
  if (!report.found) return all_accepted;

  const Counterexample& found = *report.found;
  const fs::path saved =
      save_test({found.input, found.answer},
                place_for_new_test("stress", options.save, problem, solution.source.path));
  const Test test{saved.filename(), full_path(saved.native() + ".in"),
                  full_path(saved.native() + ".ans"), problem.usual_settings};
  terminal.print(printable(fmt::format("Saved as {0}.in and {0}.ans\n", display_path(saved))) +
                 offers_report(terminal, offers_for(options, request, solution,
                                                    display_path(saved.parent_path()), test)));
  if (options.no_explain) return solution_failed;
  const Explanation explanation =
      unless_interrupted([&] { return explain(prepared, solution, test, found.result); });
  status.clear();
  terminal.print(explanation_report(terminal, explanation, "it"));
  return solution_failed;
}

}  // namespace wavefront
