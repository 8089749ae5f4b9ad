// Takes some of the n things that a size counts out of an input.
#pragma once

#include <functional>

#include "judge/description/core/walk.h"

namespace wavefront::spec {

struct Window {
  Int start;  // from 0
  Int length;

  template <class Items>
  void erase_from(Items& items) const {
    const Int size = std::ssize(items);
    items.erase(items.begin() + std::min(start, size),
                items.begin() + std::min(start + length, size));
  }
};

// Calls it for each statement with its values, and for the block that holds it; outer ones first.
using Visitor = std::function<void(const Statement&, Node&, const Block&, Values&)>;
void visit(const Block& block, Values& values, const Visitor& visitor);

// Within the block that declares the size. They leave the arrays, texts, grids and repeats that it
// counts, vertices merge into their neighbours, and indices are renumbered. The rest needs repair.
void remove_counted(const Description& description, const Block& block, Values& values, size_t size,
                    Window window);

}  // namespace wavefront::spec
