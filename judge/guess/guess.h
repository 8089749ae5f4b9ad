// Guesses the description of an input from examples of it.
#pragma once

#include "judge/base/text.h"

namespace wavefront {

struct Guess {
  std::string text;
  bool is_good;  // or else only a start, to be edited
};

// A good guess takes every one of the inputs, and some input can be generated from it.
Guess guess_description(Words inputs);

}  // namespace wavefront
