#include "judge/judging/time_limit.h"

#include <cmath>

#include "judge/base/hash.h"
#include "judge/base/parallel.h"
#include "judge/judging/generated_tests.h"
#include "judge/judging/submission_run.h"

namespace wavefront {
namespace {

// A submission that must not be too slow, on the tests that its expectations name.
struct LowerBound {
  Program program;
  std::vector<Expectation> expectations;
};

std::vector<LowerBound> lower_bounds(const Problem& problem, const TestRunner& runner, int jobs) {
  std::vector<LowerBound> bounds(problem.submissions.size());
  parallel_for(bounds.size(), jobs, [&](size_t i) {
    const Submission& submission = problem.submissions[i];
    std::ranges::copy_if(submission.expectations, std::back_inserter(bounds[i].expectations),
                         &Expectation::bounds_time_limit_below);
    try {
      if (!bounds[i].expectations.empty() && submission.unsupported.empty())
        bounds[i].program = build(submission.source, runner.secrets());
    } catch (const Unsupported&) {
      // The others will do; verify reports these.
    } catch (const CompileError&) {
    }
  });
  std::erase_if(bounds, [](const LowerBound& bound) { return bound.program.command.empty(); });
  return bounds;
}

// Zero if the run does not count.
Duration time_of(const LowerBound& bound, const Test& test, const TestRunner& runner,
                 const Limits& limits) {
  const auto applies = [&](const Expectation& each) { return matches_glob(each.tests, test.name); };
  const auto rule = std::ranges::find_if(bound.expectations, applies);
  if (rule == bound.expectations.end()) return 0us;
  const Result result = runner.judge(bound.program, test, limits);
  if (const auto* error = result.cause<JudgeError>()) throw Error(error->text);
  return (rule->permitted.empty() ? result.accepted() : rule->permitted.contains(result.verdict))
             ? result.usage.cpu + 1us
             : 0us;
}

// Zero if no run counts. It is measured once, so that the limit stays the same from run to run.
Duration slowest_run(const Problem& problem, const LowerBound& bound,
                     const std::vector<Test>& tests, const TestRunner& runner, int jobs) {
  Fingerprint key;
  key.add("slowest run").add(bound.program.fingerprint);
  for (const Expectation& expectation : bound.expectations) key.add(expectation.tests);
  for (const Test& test : tests)
    key.add(test.input + stamp_of(test.input) + stamp_of(test.answer) + test.settings->signature());
  const CacheEntry entry =
      CacheEntry::find_or_make(key.add(runner.fingerprint()).hex(), [&](const fs::path& folder) {
        const TestPlan plan(problem.tests, tests, false);
        Limits generous = problem.limits;
        generous.time = 30s;
        std::vector<Duration> times(tests.size() + 1);
        parallel_for(tests.size(), jobs, [&](size_t i) {
          if (plan.first_alike[i] == i || bound.expectations[0].tests != "*")
            times[i] = time_of(bound, tests[i], runner, generous);
        });
        write_file(folder / "microseconds", fmt::to_string(std::ranges::max(times).count()));
      });
  return Duration(leading_digits(read_file(entry.folder() / "microseconds")));
}

}  // namespace

Duration derive_time_limit(const Problem& problem, const TestRunner& runner, int jobs) {
  const ReadyTests ready = make_ready(problem, runner, problem.tests.tests, jobs);
  Duration slowest{};
  for (const LowerBound& bound : lower_bounds(problem, runner, jobs))
    slowest = std::max(slowest, slowest_run(problem, bound, ready.tests, runner, jobs));
  if (slowest == 0us) {
    fail(
        "{} states no time limit, and has no accepted submission that runs here to derive it from; "
        "give --time-limit",
        display_path(problem.folder));
  }
  const TimeRule& rule = problem.time_rule.value();
  const double seconds = to_seconds(slowest) * rule.multiplier;
  return rule.resolution * std::llround(std::ceil(seconds / to_seconds(rule.resolution)));
}

}  // namespace wavefront
