// Reads a problem folder of our own kind, in the suite or anywhere else.
#pragma once

#include "judge/problem/problem.h"

namespace wavefront {

bool is_problem_folder(const fs::path& folder);
// Without a problem.yaml, the folder is just its tests.
// At a problem of the suite.
bool is_attempt(const fs::path& folder);

// The folder beside a source, named after it, whose problem.yaml has that name as its `solution`.
std::optional<fs::path> problem_folder_beside(const fs::path& source);

// For test data that has no place of its own for one: a source named like ours, or `std`.
void find_solution_beside_data(Problem& problem);

Problem load_problem_folder(const fs::path& folder);

}  // namespace wavefront
