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

// A `judge try --gdb`, if the explanation has found a fault that gdb would stop at.
std::vector<Offer> debugger_offer(const RequestOptions& options, const Request& request,
                                  const Submission& submission, const std::string& input,
                                  const Explanation& explanation);

}  // namespace wavefront
