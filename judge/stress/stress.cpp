#include "judge/stress/stress.h"

#include "judge/stress/largest.h"
#include "judge/stress/shrinker.h"

namespace wavefront {
namespace {

// Most failures show within these, sooner than the programs could be built to fork.
constexpr size_t first_runs = 150;
constexpr Duration time_for_first_runs = 400ms;

// With no answers to compare, small inputs soon have nothing more to show.
constexpr Duration time_without_reference = 3s;

// `found` is what a generator program has made of it so far.
void finish_shrinking(const Inputs& inputs, const Trials& trials, const Counterexample& found,
                      StressReport& report) {
  Shrinker shrinker(inputs, trials, found);
  report.text_was_shrunk = inputs.description() != nullptr || inputs.has_validator_program();
  report.ran_out_of_time = report.text_was_shrunk && !shrinker.try_edits();
  Counterexample best = shrinker.best();
  // A wrong answer or a crash that does not repeat is a clue in itself.
  if (best.result.verdict == Verdict::WA || best.result.verdict == Verdict::RE) {
    const Trial again = trials.judge_again(best);
    report.fails_again = again.has_value();
    if (again) best.output = again->output;
  }
  report.found = std::move(best);
}

// A sum overflows, or an array is too short, only on a large input.
Trial crash_among(const LargestRuns& largest, const InputDescription& description,
                  const Trials& trials, uint64_t seed) {
  const LargestRuns::Run& last = largest.runs.back();
  // The smallest of that shape that crashes is far quicker to shrink.
  for (spec::Int size = 32; last.result.verdict == Verdict::RE;
       size = size > spec::most_values ? INT64_MAX : 2 * size) {
    Trial failure = trials.judge(description.generate({seed, size, last.shape}));
    if (failure || size == INT64_MAX) return failure;
  }
  if (!last.result.accepted()) return std::nullopt;
  constexpr spec::Shape shapes[] = {spec::Shape::high, spec::Shape::random};
  const auto trial = [&](size_t i) {
    return trials.judge(description.generate(largest_order(seed, shapes[i])));
  };
  return trials.first_failure(std::size(shapes), 1h, trial).failure;
}

}  // namespace

StressReport stress(Inputs& inputs, Trials& trials, const StressPlan& plan) {
  const InputDescription* const description = inputs.generating_description();
  const bool goes_on_to_largest =
      !trials.can_judge_output() && inputs.description() != nullptr && !inputs.are_guessed();
  const Duration duration =
      goes_on_to_largest ? std::min(plan.duration, time_without_reference) : plan.duration;
  Search search(inputs, trials, plan);
  Duration searched{};
  size_t next = 0;
  const auto go_on = [&](size_t count, Duration time) {
    const Clock::time_point start = Clock::now();
    Trials::Stop stop = trials.first_failure(count, time, [&](size_t i) {
      trials.schedule().progress(
          {.step = Step::searching, .done = next + i, .elapsed = searched + since(start)});
      return search.try_run(next + i);
    });
    searched += since(start);
    next += stop.index;
    return std::move(stop.failure);
  };
  // The first run builds the checks, which is no part of the search.
  Trial failure = go_on(1, duration);
  if (!trials.can_judge_output()) searched = std::min<Duration>(searched, 10ms);
  if (!failure && searched < duration)
    failure = go_on(first_runs, std::min(duration - searched, time_for_first_runs));
  if (!failure && duration - searched > 1s) {
    inputs.fork_generator();
    trials.fork_programs(search.examples());
  }
  if (!failure && searched < duration) failure = go_on(SIZE_MAX, duration - searched);

  StressReport report = search.counts();
  report.searched = searched;
  if (!failure && goes_on_to_largest) {
    report.largest = run_largest(*inputs.description(), trials, plan.seed);
    failure = crash_among(*report.largest, *inputs.description(), trials, plan.seed);
  }
  if (!failure) return report;
  report.bytes_before_shrinking = failure->input.size();
  Shrinker by_generator(inputs, trials, *failure);
  if (description == nullptr) by_generator.try_smaller_sizes(plan.seed, search.size_for(next));
  finish_shrinking(inputs, trials, by_generator.best(), report);
  return report;
}

StressReport shrink(const Inputs& inputs, const Trials& trials, const Counterexample& found) {
  StressReport report;
  report.bytes_before_shrinking = found.input.size();
  finish_shrinking(inputs, trials, found, report);
  return report;
}

}  // namespace wavefront
