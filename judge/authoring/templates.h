// The text that a new solution, checker or interactor starts as.
#pragma once

#include "judge/authoring/scaffold.h"

namespace wavefront {

struct Template {
  std::string extension;
  std::string text;
};

// The user's own template, or else ours, with its placeholders filled in.
Template solution_template(const NewProblem& problem, const std::string& name);

// In C++, by testlib's convention.
std::string_view checker_skeleton();
std::string_view interactor_skeleton();

}  // namespace wavefront
