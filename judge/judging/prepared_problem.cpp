#include "judge/judging/prepared_problem.h"

#include <atomic>
#include <deque>
#include <mutex>

#include "judge/base/parallel.h"
#include "judge/judging/contender.h"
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
  const std::vector<Tool> tools = problem.deciding_tools();
  return tools.empty() ? "" : tools[0].source.path.filename();
}

}  // namespace

PreparedProblem::PreparedProblem(const Problem& problem, const TestSet& chosen, Schedule schedule)
    : problem_(problem),
      schedule_(std::move(schedule)),
      runner_(runner_for(problem, chosen, schedule_)),
      limits_(limits_of(problem, runner_, schedule_)),
      ready_(make_ready(problem, runner_, chosen.tests, schedule_.jobs,
                        schedule_.remembering && schedule_.remembering->starts_afresh)),
      plan_(chosen, ready_.tests, schedule_.stop_at_first_failure) {
  if (problem.grader && plan_.is_scored)
    plan_.grader =
        std::cref(grader_.emplace(*problem.grader, problem.tool_limits, runner_.secrets()));
}

std::variant<Program, BuildFailure> PreparedProblem::build(const Submission& submission) const {
  schedule_.progress({Step::building, problem_.name, submission.name});
  const SharedSecrets& secrets = submission.secrets ? submission.secrets : runner_.secrets();
  try {
    if (!submission.unsupported.empty()) throw Unsupported(submission.unsupported);
    if (!submission.command.empty()) return program_from_command(submission.command, secrets);
    return wavefront::build(submission.source, secrets);
  } catch (const CompileError& error) {
    return BuildFailure{BuildFailure::Kind::compile_error, error.what()};
  } catch (const Unsupported& error) {
    return BuildFailure{BuildFailure::Kind::unsupported, error.what()};
  } catch (const std::runtime_error& error) {
    return BuildFailure{BuildFailure::Kind::judge_error, error.what()};
  }
}

const ContentKeys& PreparedProblem::content_keys() const {
  std::call_once(keys_made_, [&] {
    keys_ = std::make_unique<ContentKeys>(problem_, runner_, tests(), schedule_.jobs);
  });
  return *keys_;
}

std::vector<Scorecard> PreparedProblem::judge(const std::vector<Submission>& submissions,
                                              const Manner& manner) const {
  const Schedule& schedule = manner.schedule != nullptr ? *manner.schedule : schedule_;
  std::vector<Scorecard> cards(submissions.size());
  std::vector<std::unique_ptr<Contender>> contenders(submissions.size());
  parallel_for(cards.size(), schedule.jobs, [&](size_t i) {
    Scorecard& card = cards[i] = {problem_.name, submissions[i],
                                  manner.limits_for ? manner.limits_for(submissions[i]) : limits_,
                                  TestResults{}, deciding_tool(problem_)};
    if (plan_.is_scored) card.max_score = plan_.root.max_score;
    std::variant<Program, BuildFailure> built = build(submissions[i]);
    if (Program* const program = std::get_if<Program>(&built)) {
      card.warnings = program->warnings;
      contenders[i] = std::make_unique<Contender>(*this, schedule, card, std::move(*program));
    } else {
      card.outcome = std::get<BuildFailure>(built);
      if (manner.on_card) manner.on_card(i, card);
    }
  });

  // A search for a failure may be long, and is one step, so it starts first.
  std::vector<std::pair<size_t, size_t>> steps;
  for (size_t i = 0; i < cards.size(); ++i) {
    for (size_t step = 0; contenders[i] && step < contenders[i]->steps(); ++step)
      steps.insert(contenders[i]->seeks_failure() ? steps.begin() : steps.end(), {i, step});
  }
  parallel_for(steps.size(), schedule.jobs, [&](size_t number) {
    const auto [i, step] = steps[number];
    schedule.progress({Step::testing, problem_.name,
                       tests().empty() ? "" : std::string_view(tests()[step].name), number,
                       steps.size()});
    if (contenders[i]->take_step(step) && manner.on_card) manner.on_card(i, cards[i]);
  });
  return cards;
}

}  // namespace wavefront
