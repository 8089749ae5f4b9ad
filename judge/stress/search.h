// Tries one input after another, from the small to the larger.
#pragma once

#include <array>
#include <unordered_map>

#include "judge/stress/inputs.h"
#include "judge/stress/trials.h"

namespace wavefront {

struct StressPlan {
  uint64_t seed = 1;
  Duration duration = 10s;
  uint64_t max_size = 30;
};

// A run's input depends only on the seed and on its number.
class Search {
 public:
  Search(const Inputs& inputs, const Trials& trials, const StressPlan& plan)
      : inputs_(inputs), trials_(trials), plan_(plan) {}

  Trial try_run(size_t run);  // from any thread

  uint64_t size_for(size_t run) const;

  // A few inputs that have passed.
  const Words& examples() const { return examples_; }

  // Throws if no input could be judged.
  StressReport counts() const;

 private:
  spec::Order order_for(size_t run) const;
  bool is_new(const std::string& input, size_t run);
  Trial try_generated(size_t run);
  Trial try_described(size_t run, const InputDescription& description);
  void require_valid(const std::string& input) const;
  void note_reference_time(const spec::Order& order, Duration time, bool has_run_out);
  void note_judged(const std::string& input, uint64_t size);

  // The two smallest sizes at which the reference was slow. One may be an odd input.
  using SlowSizes = std::array<spec::Int, 2>;
  SlowSizes& slow_sizes_for(const spec::Order& order) {
    return slow_[(order.has_large_values ? 2 : 0) + (order.cases > 3 ? 1 : 0)];
  }

  const Inputs& inputs_;
  const Trials& trials_;
  const StressPlan& plan_;
  std::mutex mutex_;
  std::unordered_map<size_t, size_t> first_runs_;  // by an input's hash
  std::vector<SlowSizes> slow_{4, {INT64_MAX, INT64_MAX}};
  Duration quickest_ = 1h;
  Words examples_;
  std::string last_discard_;
  StressReport counts_;
};

}  // namespace wavefront
