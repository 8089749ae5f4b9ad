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

SubmissionRun::Wishes wishes_for(const Submission& submission, const Schedule& schedule) {
  SubmissionRun::Wishes wishes{.keeps_all_evidence = schedule.shows_every_test};
  for (const Expectation& each : submission.expectations) {
    if (schedule.checks_expectations && each.needs_every_test()) wishes.runs_every_test = true;
    if (!each.message.empty()) wishes.keeps_whole_feedback = true;
  }
  return wishes;
}

struct Contender {
  Scorecard& card;
  Program program;
  std::unique_ptr<SubmissionRun> run;
};

}  // namespace

PreparedProblem::PreparedProblem(const Problem& problem, const TestSet& chosen, Schedule schedule)
    : problem_(problem),
      schedule_(std::move(schedule)),
      runner_(runner_for(problem, chosen, schedule_)),
      limits_(limits_of(problem, runner_, schedule_)),
      ready_(make_ready(problem, runner_, chosen.tests, schedule_.jobs)),
      plan_(chosen, ready_.tests, schedule_.stop_at_first_failure) {
  if (problem.grader && plan_.is_scored)
    plan_.grader =
        std::cref(grader_.emplace(*problem.grader, problem.tool_limits, runner_.secrets()));
}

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
  std::vector<Contender> contenders;
  for (size_t i = 0; i < cards.size(); ++i) {
    cards[i] = {problem_.name, submissions[i], limits_for ? limits_for(submissions[i]) : limits_,
                TestResults{}, deciding_tool(problem_)};
    if (plan_.is_scored) cards[i].max_score = plan_.root.max_score;
    if (Program* program = std::get_if<Program>(&built[i])) {
      cards[i].warnings = program->warnings;
      contenders.push_back(
          {cards[i], std::move(*program),
           std::make_unique<SubmissionRun>(plan_, wishes_for(submissions[i], schedule_))});
    } else {
      cards[i].outcome = std::get<BuildFailure>(built[i]);
    }
  }

  const size_t runs = contenders.size() * tests().size();
  const auto run_one = [&](size_t number) {
    const auto& [card, program, run] = contenders[number / tests().size()];
    const size_t index = number % tests().size();
    if (!run->claim(index)) return;
    schedule_.progress({Step::testing, problem_.name, tests()[index].name, number, runs});
    run->add(index, runner_.judge(program, tests()[index], card.limits,
                                  {.wants_evidence = schedule_.shows_every_test}));
  };
  do {
    parallel_for(runs, schedule_.jobs, run_one);
  } while (!std::ranges::all_of(contenders, &SubmissionRun::is_complete, &Contender::run));
  for (const Contender& each : contenders) {
    each.card.outcome = each.run->results(tests());
    each.card.checker_accepts_anything = runner_.checkers().accept_anything();
  }
  return cards;
}

}  // namespace wavefront
