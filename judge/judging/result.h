// What judging yields. All text in here is printable.
#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "judge/problem/verdict.h"
#include "judge/process/outcome.h"

namespace wavefront {

// Something to show about a failure, such as the start of the input.
struct Exhibit {
  std::string title;
  std::string text;
};

// The titles by which an exhibit is looked for.
inline constexpr const char* errors_title = "standard error";
inline constexpr const char* exchange_title = "last lines of the exchange";
inline constexpr const char* feedback_title = "feedback";

struct Result {
  Verdict verdict = Verdict::AC;
  std::string message{};
  Usage usage{};
  std::vector<Exhibit> exhibits{};
  std::string test{};  // as it is; empty if the solution could not be tried on any test

  bool accepted() const { return verdict == Verdict::AC; }
  void exhibit(std::string title, std::string text) {
    if (!text.empty()) exhibits.push_back({std::move(title), std::move(text)});
  }
};

// One solution on one problem.
struct Scorecard {
  std::string problem;
  std::string solution;
  Limits limits;
  std::vector<Result> results{};  // in test order
  std::string judged_by{};        // the checker or interactor, if there is one
  bool unsupported = false;       // its one result says what this machine lacks

  size_t count(Verdict verdict) const {
    return std::ranges::count(results, verdict, &Result::verdict);
  }

  // The result that decides: the first JE, else the first failure. Null if all were accepted.
  const Result* decisive() const {
    auto found = std::ranges::find(results, Verdict::JE, &Result::verdict);
    if (found == results.end()) found = std::ranges::find_if_not(results, &Result::accepted);
    return found == results.end() ? nullptr : &*found;
  }

  Usage peak() const {
    Usage most;
    for (const Result& result : results) {
      most = {std::max(most.cpu, result.usage.cpu), std::max(most.wall, result.usage.wall),
              std::max(most.memory, result.usage.memory)};
    }
    return most;
  }
};

// Only a solution's first few failures keep their exhibits, so memory stays small.
inline constexpr size_t failures_in_detail = 3;

// Is told what is going on, from any thread.
using Progress = std::function<void(const std::string&)>;

}  // namespace wavefront
