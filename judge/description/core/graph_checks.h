// Whether a list of edges is the kind of graph that is described.
#pragma once

#include <numeric>

#include "walk.h"

namespace wavefront::spec {

class DisjointSets {
 public:
  explicit DisjointSets(size_t count) : parent_(count) {
    std::iota(parent_.begin(), parent_.end(), 0);
  }

  size_t find(size_t item) {
    while (parent_[item] != item) item = parent_[item] = parent_[parent_[item]];
    return item;
  }

  // The root of `kept` stays one. Returns false if they were one set already.
  bool join(size_t kept, size_t other) {
    kept = find(kept);
    other = find(other);
    parent_[other] = kept;
    return kept != other;
  }

 private:
  std::vector<size_t> parent_;
};

// Throws Invalid.
void check_graph(const Statement& statement, const Node& node, Int vertices, Int edges);

}  // namespace wavefront::spec
