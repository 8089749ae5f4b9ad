// Finds the case on which a solution fails, by running it on fewer and fewer cases.
#pragma once

#include "judge/explain/incident.h"

namespace wavefront {

// A test's input or answer, cleaned. Absent if it is too large to look into.
std::optional<std::string> text_of_test(const std::string& path);

// Quick, and runs nothing.
bool may_have_cases(const Problem& problem, const Test& test);

// `output` is that of the whole test. Absent unless the runs bear out the split into cases.
std::optional<FailingCase> failing_case(const Incident& incident, std::string_view output);

}  // namespace wavefront
