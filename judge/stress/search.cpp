#include "judge/stress/search.h"

#include <cmath>

#include "judge/description/sizes.h"

#include "judge/description/random.h"

namespace wavefront {

namespace {

std::string indented_input(const std::string& input) {
  return "  " + replace_all(excerpt(input, 12, 100), "\n", "\n  ");
}

}  // namespace

// Sizes are spread evenly on a logarithmic scale, up to a top that doubles every few tries. A
// description's inputs are cheap and its reference may be exponential, so there it rises slowly.
uint64_t Search::size_for(size_t run) const {
  const double tries_to_double = inputs_.generating_description() != nullptr ? 40 : 3;
  const double first = inputs_.generating_description() != nullptr ? 3 : 1;
  const double top = std::min(first * std::exp2(static_cast<double>(run) / tries_to_double),
                              static_cast<double>(plan_.max_size));
  const double golden_spread = std::fmod(static_cast<double>(run) * 0.6180339887, 1);
  // By then a generator's smallest inputs have all been seen, and each repeat costs a run of it.
  const bool is_linear = inputs_.generating_description() == nullptr && run >= 200 && run % 8 != 0;
  return static_cast<uint64_t>(is_linear ? 1 + top * golden_spread
                                         : std::pow(top + 1, golden_spread));
}

// Large values wait, since a brute force may loop up to them. Once single cases have passed, many
// go into one input, which costs the same to start.
spec::Order Search::order_for(size_t run) const {
  spec::Random random(plan_.seed + run);
  const bool is_packed = run >= 100 && random.one_in(2);
  return {plan_.seed + run, static_cast<spec::Int>(size_for(run)), spec::Shape::mixed,
          run >= 60 && random.one_in(3), is_packed ? 20 : random.between(1, 3)};
}

// Only a later run is skipped, so the first failure is the same however the jobs race.
bool Search::is_new(const std::string& input, size_t run) {
  const size_t hash = std::hash<std::string>()(input);
  const std::lock_guard lock(mutex_);
  const auto [first, is_first] = first_runs_.try_emplace(hash, run);
  if (!is_first && ++counts_.repeats == 200 && first_runs_.size() == 1 &&
      inputs_.generating_description() == nullptr)
    fail("{} printed the same input for 200 seeds; it should use its first argument",
         inputs_.generator_name());
  first->second = std::min(first->second, run);
  return first->second == run;
}

void Search::require_valid(const std::string& input) const {
  if (const auto objection = inputs_.objection(input)) {
    if (inputs_.generating_description() == nullptr)
      fail("the generator made an invalid input: {}", *objection);
    fail("the description allows an input that the validator does not: {}\n{}", *objection,
         indented_input(input));
  }
}

void Search::note_judged(const std::string& input, uint64_t size) {
  const std::lock_guard lock(mutex_);
  ++counts_.distinct_inputs;
  counts_.largest_size = std::max(counts_.largest_size, size);
  if (counts_.distinct_inputs > 100) return;
  if (examples_.size() == 3) examples_.erase(examples_.begin());
  examples_.push_back(input);
}

void Search::note_reference_time(const spec::Order& order, Duration time, bool has_run_out) {
  const std::lock_guard lock(mutex_);
  if (time > 0us) quickest_ = std::min(quickest_, time);
  if (!has_run_out && time < 200ms + 2 * quickest_) return;
  SlowSizes& slow = slow_sizes_for(order);
  slow = {std::min(slow[0], order.size), std::min(slow[1], std::max(slow[0], order.size))};
  // At a size that has been quick, it is the values that are too large for it.
  if (has_run_out && order.has_large_values &&
      order.size <= static_cast<spec::Int>(counts_.largest_size))
    slow_[2] = slow_[3] = {1, 1};
  counts_.reference_was_slow = counts_.reference_was_slow || slow[1] < INT64_MAX;
}

Trial Search::try_generated(size_t run) {
  const Words arguments = generator_arguments(plan_.seed + run, size_for(run));
  try {
    const std::string input = inputs_.generate(arguments);
    if (!is_new(input, run)) return std::nullopt;
    // Validating only now and then, and on failure, keeps the search fast.
    const bool validate_first = run % 50 == 0 || run < 10;
    if (validate_first) require_valid(input);
    Trial failure = trials_.judge(input);
    if (failure && !validate_first) require_valid(input);
    if (failure) failure->generator_arguments = arguments;
    note_judged(input, size_for(run));
    return failure;
  } catch (const Error& error) {
    fail("{}\nThe generator's arguments were {}.", error.what(), fmt::join(arguments, " "));
  }
}

Trial Search::try_described(size_t run, const InputDescription& description) {
  const spec::Order order = order_for(run);
  std::unique_lock lock(mutex_);
  if (order.size >= slow_sizes_for(order)[1] &&
      (order.has_large_values || order.cases > 3 || order.size > 1))
    return std::nullopt;
  lock.unlock();
  const std::string input = description.generate(order);
  if (!is_new(input, run)) return std::nullopt;

  Trial failure;
  std::optional<std::string> discard;
  Duration reference_time{};
  try {
    failure = trials_.judge(input, &reference_time);
    note_reference_time(order, reference_time, false);
  } catch (const Error& error) {
    const auto* const tool = dynamic_cast<const ToolFailed*>(&error);
    const bool was_too_much = tool != nullptr && (tool->ending == Ending::over_time ||
                                                  tool->ending == Ending::over_memory);
    if (!was_too_much && !inputs_.are_guessed())
      fail("{}\nThe input was:\n{}", error.what(), indented_input(input));
    if (was_too_much) note_reference_time(order, {}, true);
    discard = error.what();
  }
  if (failure && inputs_.are_guessed()) discard = inputs_.objection(input);
  if (!inputs_.are_guessed() && inputs_.has_validator_program() && (failure || run < 10))
    require_valid(input);
  if (!discard) {
    note_judged(input, order.size);
    return failure;
  }
  lock.lock();
  ++counts_.discarded;
  last_discard_ = *discard;
  return std::nullopt;
}

Trial Search::try_run(size_t run) {
  const InputDescription* const description = inputs_.generating_description();
  return description != nullptr ? try_described(run, *description) : try_generated(run);
}

StressReport Search::counts() const {
  if (counts_.distinct_inputs == 0) fail("no input could be judged: {}", last_discard_);
  StressReport report = counts_;
  if (const InputDescription* const description = inputs_.generating_description()) {
    const size_t size = spec::main_size(description->syntax());
    if (size != spec::no_variable)
      report.largest_size = static_cast<uint64_t>(
          std::min<spec::Wide>(report.largest_size, description->syntax().bounds[size].high));
  }
  report.reached_max_size = report.largest_size >= plan_.max_size;
  return report;
}

}  // namespace wavefront
