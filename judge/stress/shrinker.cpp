#include "judge/stress/shrinker.h"

#include "judge/stress/simpler_inputs.h"

namespace wavefront {
namespace {

// These matter only where each trial is slow, as when the failure is a time-out.
constexpr Duration time_for_sizes = 5s;
constexpr Duration time_for_edits = 25s;

}  // namespace

size_t Shrinker::improve(size_t count, Duration time, const std::function<Trial(size_t)>& trial) {
  trials_.schedule().progress({.step = Step::shrinking, .done = best_.input.size()});
  Trials::Stop stop = trials_.first_failure(count, time, [&](size_t i) -> Trial {
    try {
      Trial failure = trial(i);
      if (failure && failure->result.verdict == best_.result.verdict) return failure;
    } catch (const Error&) {
      // A tool cannot take this input. A sound counterexample is worth more than that fault.
    }
    return std::nullopt;
  });
  if (stop.failure) best_ = std::move(*stop.failure);
  return stop.index;
}

Trial Shrinker::try_generated(const Words& arguments) const {
  const std::string input = inputs_.generate(arguments);
  if (input.size() >= best_.input.size()) return std::nullopt;
  Trial failure = trials_.judge(input);
  if (!failure || inputs_.objection(input)) return std::nullopt;
  failure->generator_arguments = arguments;
  return failure;
}

void Shrinker::try_smaller_sizes(uint64_t seed, uint64_t size_found) {
  constexpr size_t seeds_for_each_size = 40;
  std::vector<uint64_t> sizes;
  for (uint64_t size = 1; size < size_found; size += 1 + size / 4) sizes.push_back(size);
  sizes.push_back(size_found);
  const size_t count = sizes.size() * seeds_for_each_size;
  const Clock::time_point start = Clock::now();
  for (size_t next = 0; next < count && since(start) < time_for_sizes;) {
    next += 1 + improve(count - next, time_for_sizes - since(start), [&](size_t i) {
              return try_generated(
                  generator_arguments(seed + next + i, sizes[(next + i) / seeds_for_each_size]));
            });
  }
}

Trial Shrinker::try_edit(const std::string& text) const {
  if (text.empty() || !is_simpler(text, best_.input)) return std::nullopt;
  // A description's edits are valid by it, so a validator need only see those that fail.
  const bool is_described = inputs_.description() != nullptr;
  if (!is_described && inputs_.objection(text)) return std::nullopt;
  Trial failure = trials_.judge(text);
  if (failure && is_described && inputs_.objection(text)) return std::nullopt;
  if (failure) failure->generator_arguments = best_.generator_arguments;
  return failure;
}

// After a success the search goes on from the same place in the list of edits, since the earlier
// ones have just failed. It ends after a whole round without one.
bool Shrinker::try_edits() {
  const Clock::time_point start = Clock::now();
  for (size_t place = 0; since(start) < time_for_edits;) {
    const std::string before = best_.input;
    const std::vector<Edit> edits = inputs_.description() != nullptr
                                        ? inputs_.description()->edits_of(before)
                                        : simpler_inputs(before);
    if (edits.empty()) break;
    place += improve(edits.size(), time_for_edits - since(start),
                     [&](size_t i) { return try_edit(edits[(place + i) % edits.size()]()); });
    // After a bold step, the boldest edits are worth another try.
    place = 4 * best_.input.size() < 3 * before.size() ? 0 : place % edits.size();
    if (best_.input == before) break;
  }
  return since(start) < time_for_edits;
}

}  // namespace wavefront
