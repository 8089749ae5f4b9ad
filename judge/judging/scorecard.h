// One submission on one problem.
#pragma once

#include <algorithm>
#include <span>

#include "judge/judging/result.h"
#include "judge/problem/group.h"
#include "judge/problem/submission.h"
#include "judge/program/diagnostics.h"

namespace wavefront {

// Why a submission could not be tried on any test.
struct BuildFailure {
  enum class Kind { compile_error, unsupported, judge_error };

  Kind kind;
  std::string text;

  Verdict verdict() const { return kind == Kind::compile_error ? Verdict::CE : Verdict::JE; }
};

struct TestResults {
  std::vector<Result> tests;  // in test order
  GroupResult overall;
};

// Only a submission's first few failures keep their evidence, so memory stays small.
inline constexpr size_t failures_in_detail = 3;

struct Scorecard {
  std::string problem;
  Submission submission;
  Limits limits;
  std::variant<BuildFailure, TestResults> outcome;
  std::string judged_by{};  // the checker or interactor, if there is one
  bool checker_accepts_anything = false;
  std::vector<Diagnostic> warnings{};

  const BuildFailure* build_failure() const { return std::get_if<BuildFailure>(&outcome); }
  bool is_unsupported() const {
    return build_failure() != nullptr && build_failure()->kind == BuildFailure::Kind::unsupported;
  }

  std::span<const Result> results() const {
    if (build_failure() != nullptr) return {};
    return std::get<TestResults>(outcome).tests;
  }

  Verdict verdict() const {
    if (build_failure() != nullptr) return build_failure()->verdict();
    return std::get<TestResults>(outcome).overall.verdict;
  }
  bool failed() const { return verdict() != Verdict::AC; }

  // The test that gave the verdict. Null if none failed.
  const Result* decisive() const {
    const auto* const run = std::get_if<TestResults>(&outcome);
    return run != nullptr && run->overall.decisive ? &run->tests[*run->overall.decisive] : nullptr;
  }

  // The first that is the submission's own fault. Null if there is none.
  const Result* first_failure() const {
    const auto found = std::ranges::find_if(results(), [](const Result& result) {
      return !result.accepted() && result.verdict != Verdict::JE;
    });
    return found == results().end() ? nullptr : &*found;
  }

  // A failed build counts once.
  size_t count(Verdict wanted) const {
    if (build_failure() != nullptr) return verdict() == wanted ? 1 : 0;
    return std::ranges::count(results(), wanted, &Result::verdict);
  }

  Usage peak() const {
    Usage most;
    for (const Result& result : results()) {
      most = {std::max(most.cpu, result.usage.cpu), std::max(most.wall, result.usage.wall),
              std::max(most.memory, result.usage.memory)};
    }
    return most;
  }
};

}  // namespace wavefront
