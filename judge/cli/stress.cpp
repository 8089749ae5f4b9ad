#include "judge/judging/stress.h"

#include <charconv>
#include <random>

#include "judge/cli/assignment.h"
#include "judge/cli/commands.h"
#include "judge/problem/suite.h"
#include "judge/report/text_report.h"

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

// Beside the user's own tests, where the next `judge run` finds it, but never into a suite or a
// package, whose data belongs to its setter.
fs::path default_place(const Problem& problem, const Entrant& solution) {
  if (problem.is_package || Suite::holding(problem.folder))
    return fs::path("stress-tests") / problem.name / "stress";
  if (problem.tests.empty()) return problem.folder / "tests/stress";
  fs::path folder = fs::path(problem.tests[0].input).parent_path();
  if (folder.filename() == "in") folder = folder.parent_path();
  // Where several problems share a folder, the name says whose test it is.
  const std::string stem = solution.source.stem();
  const bool named_after_source =
      !stem.empty() && lowercase(problem.tests[0].name).starts_with(lowercase(stem));
  return folder / (named_after_source ? stem + "-stress" : "stress");
}

// Takes the first free name of PATH, PATH-2, PATH-3, ...
fs::path save(const Counterexample& found, const fs::path& place) {
  make_folders(place.parent_path());
  for (int number = 1;; ++number) {
    const std::string base = place.string() + (number == 1 ? "" : fmt::format("-{}", number));
    if (fs::exists(base + ".in") && fs::exists(base + ".ans") &&
        read_file(base + ".in") == found.input && read_file(base + ".ans") == found.answer) {
      return base;
    }
    if (fs::exists(base + ".ans") || fs::exists(base + ".out") ||
        !write_new_file(base + ".in", found.input))
      continue;
    if (write_new_file(base + ".ans", found.answer)) return base;
    remove_tree(base + ".in");
  }
}

}  // namespace

ExitStatus stress_command(const Options& options) {
  if (options.targets.empty() && options.solutions.empty() && options.command.empty()) {
    fail("name a problem or a source file; see 'judge stress --help'");
  }
  const Assignment assignment = assignments_of(options).front();
  const Problem& problem = assignment.problem;
  const Entrant& solution = assignment.only_entrant();
  if (problem.generator.empty())
    fail("give --generator: a program that prints an input for the seed in its first argument");
  if (problem.reference.empty() && problem.interactor.empty())
    fail("give --reference: a solution that is right, however slow");
  const StressPlan plan{seed_of(options.seed),
                        parse_option("--for", [&] { return parse_duration(options.duration); }),
                        static_cast<uint64_t>(options.max_size)};

  const Terminal terminal;
  terminal.print(
      fmt::format("Testing {} with --seed {}\n", printable_line(solution.name), plan.seed));
  StressReport report;
  try {
    StatusLine status;
    report = stress(problem, solution, plan, pace_of(options, status));
  } catch (const CompileError& error) {
    terminal.print(
        failure_report(terminal, {Verdict::CE, excerpt(error.what(), 30)}, solution.name));
    return solution_failed;
  }
  terminal.print(stress_report(terminal, report));
  if (!report.found) return all_accepted;

  const fs::path saved = save(*report.found, options.save.empty() ? default_place(problem, solution)
                                                                  : fs::path(options.save));
  terminal.print(
      printable(fmt::format("Saved as {0}.in and {0}.ans\n  repeat: {1}\n", display_path(saved),
                            repeat_command(options, assignment, solution,
                                           display_path(saved.parent_path()), saved.filename()))));
  return solution_failed;
}

}  // namespace wavefront
