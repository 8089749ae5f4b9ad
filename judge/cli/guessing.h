// Guesses a request's description from its tests.
#pragma once

#include "judge/cli/request.h"
#include "judge/description/input_description.h"
#include "judge/guess/guess.h"

namespace wavefront {

// `also` is the path of one more input that the guess has to take.
Guess guess_for(const Request& request, const std::string& also = "");

// Throws, with a start to edit, if there is no good guess.
InputDescription good_guess_for(const Request& request, const std::string& also = "");

// Where its description would be found.
std::string place_for_description(const Request& request);

uint64_t seed_from(const std::string& option);

}  // namespace wavefront
