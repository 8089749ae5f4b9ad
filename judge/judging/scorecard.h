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
  std::vector<Result> tests;  // in test order, without those that were skipped
  GroupResult overall;
  size_t skipped = 0;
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
  std::optional<double> max_score{};  // absent if it is not scored, and may be unbounded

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
  // A problem's rules may give AC to a solution that has failed some tests.
  bool failed() const { return verdict() != Verdict::AC || decisive() != nullptr; }

  // Null if no test was run.
  const GroupResult* overall() const {
    return build_failure() == nullptr ? &std::get<TestResults>(outcome).overall : nullptr;
  }

  // All groups below the whole, each before its own.
  std::vector<const GroupResult*> groups() const {
    std::vector<const GroupResult*> all;
    const std::function<void(const GroupResult&)> add_below = [&](const GroupResult& group) {
      for (const GroupResult& inner : group.groups) {
        all.push_back(&inner);
        add_below(inner);
      }
    };
    if (overall() != nullptr) add_below(*overall());
    return all;
  }

  // Absent if it is not scored, or could not be judged.
  std::optional<double> score() const {
    if (!max_score || verdict() == Verdict::JE) return std::nullopt;
    return overall() != nullptr ? overall()->score : 0;
  }

  // Null if that test was not run.
  const Result* result_at(size_t position) const {
    const auto found = std::ranges::lower_bound(results(), position, {}, &Result::position);
    return found != results().end() && found->position == position ? &*found : nullptr;
  }

  // The test that gave the verdict. Null if none failed.
  const Result* decisive() const {
    const std::optional<size_t> position =
        overall() != nullptr ? overall()->decisive : std::nullopt;
    return position ? result_at(*position) : nullptr;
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
    for (const Result& result : results()) most = most_of(most, result.usage);
    return most;
  }
};

}  // namespace wavefront
