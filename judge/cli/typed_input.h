// Passes what a person types to a running program, and keeps a copy.
#pragma once

#include <thread>

#include "judge/process/process.h"

namespace wavefront {

class TypedInput {
 public:
  explicit TypedInput(const std::string& copy);
  TypedInput(const TypedInput&) = delete;
  ~TypedInput() { stop_.writer = Fd(); }

  int for_program() const { return lines_.reader.get(); }

 private:
  void relay();

  File copy_;
  Pipe lines_;
  Pipe stop_;
  std::jthread thread_;  // last, so that it ends first
};

}  // namespace wavefront
