#include "judge/judging/prepared_problem.h"

#include <atomic>
#include <deque>
#include <mutex>

#include "judge/base/parallel.h"
#include "judge/judging/time_limit.h"
#include "judge/program/command.h"

namespace wavefront {
namespace {

TestRunner runner_for(const Problem& problem, const TestSet& chosen, const Schedule& schedule) {
  schedule.progress({Step::preparing, problem.name});
  return {problem, chosen};
}

Limits limits_of(const Problem& problem, const TestRunner& runner, const Schedule& schedule) {
  Limits limits = problem.limits;
  if (!problem.time_rule) return limits;
  schedule.progress({Step::timing, problem.name});
  limits.time = derive_time_limit(problem, runner, schedule.jobs);
  return limits;
}

std::string deciding_tool(const Problem& problem) {
  if (!problem.checkers.empty()) return problem.checkers[0].source.path.filename();
  return problem.interactor ? problem.interactor->source.path.filename() : "";
}

// Gathers one submission's results from several threads.
class ResultCollector {
 public:
  ResultCollector(Scorecard& of, Program built, size_t tests)
      : card(of), program(std::move(built)), results_(tests) {}

  void add(size_t index, Result result, bool keeps_evidence) {
    const auto needs_feedback = [](const Expectation& each) { return !each.message.empty(); };
    if (std::ranges::none_of(card.submission.expectations, needs_feedback)) {
      result.feedback = gist_of(result.feedback);
    }
    const std::lock_guard lock(mutex_);
    if (!result.accepted()) detailed_.insert(index);
    results_[index] = std::move(result);
    if (detailed_.size() > failures_in_detail && !keeps_evidence) {
      results_[detailed_.extract(std::prev(detailed_.end())).value()].evidence = nullptr;
    }
  }

  bool failed_before(size_t index) {
    const std::lock_guard lock(mutex_);
    return !detailed_.empty() && *detailed_.begin() < index;
  }

  void fill_in_card(const Group& root, bool up_to_first_failure) {
    if (up_to_first_failure && !detailed_.empty()) results_.resize(*detailed_.begin() + 1);
    std::vector<TestScore> scores;
    scores.reserve(results_.size());
    for (const Result& result : results_) scores.push_back({result.verdict});
    card.outcome = TestResults{std::move(results_), grade(root, scores)};
  }

  Scorecard& card;
  const Program program;

 private:
  std::mutex mutex_;
  std::vector<Result> results_;
  std::set<size_t> detailed_;
};

}  // namespace

PreparedProblem::PreparedProblem(const Problem& problem, const TestSet& chosen, Schedule schedule)
    : problem_(problem),
      schedule_(std::move(schedule)),
      runner_(runner_for(problem, chosen, schedule_)),
      limits_(limits_of(problem, runner_, schedule_)),
      ready_(make_ready(problem, runner_, chosen.tests, schedule_.jobs)),
      root_(chosen.root) {}

std::variant<Program, BuildFailure> PreparedProblem::build(const Submission& submission) const {
  schedule_.progress({Step::building, problem_.name, submission.name});
  try {
    if (!submission.unsupported.empty()) throw Unsupported(submission.unsupported);
    if (!submission.command.empty())
      return program_from_command(submission.command, runner_.secrets());
    return wavefront::build(submission.source, runner_.secrets());
  } catch (const CompileError& error) {
    return BuildFailure{BuildFailure::Kind::compile_error, error.what()};
  } catch (const Unsupported& error) {
    return BuildFailure{BuildFailure::Kind::unsupported, error.what()};
  } catch (const std::runtime_error& error) {
    return BuildFailure{BuildFailure::Kind::judge_error, error.what()};
  }
}

std::vector<Scorecard> PreparedProblem::judge(
    const std::vector<Submission>& submissions,
    const std::function<Limits(const Submission&)>& limits_for) const {
  std::vector<std::variant<Program, BuildFailure>> built(submissions.size());
  parallel_for(built.size(), schedule_.jobs, [&](size_t i) { built[i] = build(submissions[i]); });

  std::vector<Scorecard> cards(submissions.size());
  std::deque<ResultCollector> collectors;
  for (size_t i = 0; i < cards.size(); ++i) {
    cards[i] = {problem_.name, submissions[i], limits_for ? limits_for(submissions[i]) : limits_,
                TestResults{}, deciding_tool(problem_)};
    if (Program* program = std::get_if<Program>(&built[i])) {
      cards[i].warnings = program->warnings;
      collectors.emplace_back(cards[i], std::move(*program), tests().size());
    } else {
      cards[i].outcome = std::get<BuildFailure>(built[i]);
    }
  }

  const size_t runs = collectors.size() * tests().size();
  std::atomic<size_t> done = 0;
  parallel_for(runs, schedule_.jobs, [&](size_t run) {
    ResultCollector& collector = collectors[run / tests().size()];
    const size_t index = run % tests().size();
    if (schedule_.stop_at_first_failure && collector.failed_before(index)) return;
    schedule_.progress({Step::testing, problem_.name, tests()[index].name, done++, runs});
    const bool is_shown = schedule_.shows_every_test;
    collector.add(index,
                  runner_.judge(collector.program, tests()[index], collector.card.limits,
                                {.wants_evidence = is_shown}),
                  is_shown);
  });
  for (ResultCollector& collector : collectors) {
    collector.fill_in_card(root_, schedule_.stop_at_first_failure);
    collector.card.checker_accepts_anything = runner_.checkers().accept_anything();
  }
  return cards;
}

}  // namespace wavefront
