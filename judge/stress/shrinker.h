// Makes a counterexample smaller, keeping its verdict.
#pragma once

#include "judge/stress/inputs.h"
#include "judge/stress/trials.h"

namespace wavefront {

class Shrinker {
 public:
  Shrinker(const Inputs& inputs, const Trials& trials, Counterexample found)
      : inputs_(inputs), trials_(trials), best_(std::move(found)) {}

  // Tries the generator with other seeds, on sizes up to that of the failure.
  void try_smaller_sizes(uint64_t seed, uint64_t size_found);
  // Edits the text, by the description's structure or else by guesses that a validator sorts out.
  // Returns false if the time ran out.
  bool try_edits();

  const Counterexample& best() const { return best_; }

 private:
  // Makes the first trial that fails the best so far, and returns where the trials ended.
  size_t improve(size_t count, Duration time, const std::function<Trial(size_t)>& trial);
  Trial try_generated(const Words& arguments) const;
  Trial try_edit(const std::string& text) const;

  const Inputs& inputs_;
  const Trials& trials_;
  Counterexample best_;
};

}  // namespace wavefront
