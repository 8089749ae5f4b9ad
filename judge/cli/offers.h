// Commands that go on from one failure of one submission.
#pragma once

#include "judge/cli/request.h"
#include "judge/explain/explanation.h"
#include "judge/report/text_report.h"

namespace wavefront {

// A `judge run` that does the same on that test, and a `judge show` if the problem can be drawn.
// `tests` is the folder of a test that is not the problem's own.
std::vector<Offer> offers_for(const RequestOptions& options, const Request& request,
                              const Submission& submission, const std::string& tests,
                              const Test& test);

// For an input with no answer.
std::vector<Offer> try_offer(const RequestOptions& options, const Request& request,
                             const Submission& submission, const std::string& input);

// Prints one of the largest inputs again.
std::vector<Offer> generate_offer(const RequestOptions& options, const Request& request,
                                  uint64_t seed, std::string_view shape);

// A `judge try --gdb`, if the explanation has found a fault that gdb would stop at.
std::vector<Offer> debugger_offer(const RequestOptions& options, const Request& request,
                                  const Submission& submission, const std::string& input,
                                  const Explanation& explanation);

}  // namespace wavefront
