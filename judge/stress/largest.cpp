#include "judge/stress/largest.h"

#include <cmath>

#include "judge/description/sizes.h"

namespace wavefront {
namespace {

struct Timing {
  spec::Int size;
  Duration time;  // beyond that of the smallest input
};

// Doubles the size for as long as that is quick, and then closes in on the size that was not.
std::vector<Timing> timings_of(const InputDescription& description, const Trials& trials,
                               spec::Order order, spec::Interval sizes) {
  Limits limits = trials.prepared().limits();
  limits.time = std::min<Duration>(limits.time, 1s);
  const auto time_at = [&](spec::Int size) -> std::optional<Duration> {
    order.size = size;
    const Result result = trials.run(description.generate(order), limits);
    return result.accepted() ? std::optional(result.usage.cpu) : std::nullopt;
  };
  std::vector<Timing> timings;
  auto size = static_cast<spec::Int>(std::max<spec::Wide>(sizes.low, 1));
  const std::optional<Duration> base = time_at(size);
  std::optional<spec::Int> too_large;
  for (int misses = 0; base && misses < 5;) {
    const spec::Int next = too_large
                               ? (size + *too_large) / 2
                               : static_cast<spec::Int>(std::min(spec::Wide{size} * 2, sizes.high));
    if (next <= size) break;
    const std::optional<Duration> time = time_at(next);
    misses += time ? 0 : 1;
    if (!time) too_large = next;
    if (!time) continue;
    size = next;
    if (*time - *base > 4ms + *base / 2) timings.push_back({size, *time - *base});
    if (timings.size() >= 2 && *time > limits.time / 5) break;
  }
  return timings;
}

std::optional<Growth> growth_of(const InputDescription& description, const Trials& trials,
                                const spec::Order& order, const Result& largest) {
  const size_t variable = spec::main_size(description.syntax());
  if (variable == spec::no_variable || spec::sizes_compete(description.syntax()) ||
      (largest.accepted() && largest.usage.cpu < 20ms))
    return std::nullopt;
  const spec::Interval sizes = description.syntax().bounds[variable];
  const std::vector<Timing> timings = timings_of(description, trials, order, sizes);
  if (timings.size() < 2) return std::nullopt;
  const Timing& last = timings.back();
  const Timing& earlier = timings[timings.size() - std::min<size_t>(timings.size(), 3)];
  const double measured =
      std::log(to_seconds(last.time) / to_seconds(earlier.time)) /
      std::log(static_cast<double>(last.size) / static_cast<double>(earlier.size));
  const std::string& name = description.syntax().variables[variable].name;
  if (measured > 5.5) return Growth{name, std::nullopt, last.size, last.time};
  // Logarithms and caches add a little to a whole power.
  const double exponent =
      std::abs(measured - 1.5) < 0.13 ? 1.5 : std::max(1.0, std::floor(measured + 0.4));
  const double seconds =
      to_seconds(last.time) *
      std::pow(static_cast<double>(sizes.high) / static_cast<double>(last.size), exponent);
  const Duration expected = largest.accepted()
                                ? largest.usage.cpu
                                : std::max(largest.usage.cpu, from_seconds(std::min(seconds, 1e9)));
  return Growth{name, exponent, static_cast<spec::Int>(sizes.high), expected};
}

}  // namespace

spec::Order largest_order(uint64_t seed, spec::Shape shape) { return {seed, INT64_MAX, shape}; }

LargestRuns run_largest(const InputDescription& description, const Trials& trials, uint64_t seed) {
  using enum spec::Shape;
  LargestRuns largest;
  // One at a time, so that they do not slow each other.
  for (const spec::Shape shape : {random, high, low, ascending, descending, many_cases}) {
    if (shape == many_cases && description.syntax().cases() == nullptr) continue;
    trials.schedule().progress(
        {.step = Step::measuring, .subject = spec::shape_names[static_cast<int>(shape)]});
    const Result result =
        trials.run(description.generate(largest_order(seed, shape)), trials.prepared().limits());
    if (const auto* const error = result.cause<JudgeError>()) throw Error(error->text);
    largest.runs.push_back({shape, result});
    if (!result.accepted()) break;
  }
  const LargestRuns::Run& worst = *std::ranges::max_element(
      largest.runs, {}, [](const LargestRuns::Run& run) { return run.result.usage.cpu; });
  const auto* const failure = largest.runs.back().result.cause<Termination>();
  if (worst.shape != many_cases && (failure == nullptr || failure->ending == Ending::over_time))
    largest.growth = growth_of(description, trials, largest_order(seed, worst.shape), worst.result);
  return largest;
}

}  // namespace wavefront
