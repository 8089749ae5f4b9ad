#include "judge/judging/contest.h"

#include <atomic>
#include <mutex>

#include "judge/base/parallel.h"
#include "judge/judging/generated_tests.h"
#include "judge/judging/time_limit.h"

namespace wavefront {
namespace {

// Builds the entrant, or gives its scorecard the one result that says why not.
std::optional<Program> admit(const Entrant& entrant, Scorecard& card) {
  try {
    return entrant.build();
  } catch (const CompileError& error) {
    card.results = {result_of(error)};
  } catch (const Error& error) {
    card.unsupported = dynamic_cast<const Unsupported*>(&error) != nullptr;
    card.results = {{Verdict::JE, printable(trim(error.what()))}};
  }
  return std::nullopt;
}

Referee referee_for(const Problem& problem, const Pace& pace) {
  pace.progress(problem.name + ": preparing");
  return Referee(problem);
}

// Fills one scorecard from several threads.
class Scorer {
 public:
  Scorer(Scorecard& card, Program program, size_t tests)
      : card_(card), program_(std::move(program)) {
    card.results.resize(tests);
  }

  void judge(const Referee& referee, const Test& test, size_t index) {
    Result result = referee.judge(program_, test, card_.limits);
    const std::lock_guard lock(mutex_);
    if (!result.accepted()) detailed_.insert(index);
    card_.results[index] = std::move(result);
    if (detailed_.size() > failures_in_detail) {
      card_.results[detailed_.extract(std::prev(detailed_.end())).value()].exhibits =
          std::vector<Exhibit>();
    }
  }

  bool failed_before(size_t index) {
    const std::lock_guard lock(mutex_);
    return !detailed_.empty() && *detailed_.begin() < index;
  }

  void drop_all_after_first_failure() {
    if (!detailed_.empty()) card_.results.resize(*detailed_.begin() + 1);
  }

 private:
  Scorecard& card_;
  Program program_;
  std::mutex mutex_;
  std::set<size_t> detailed_;
};

}  // namespace

Program Entrant::build() const {
  return command.empty() ? wavefront::build(source, options) : program_from_command(command);
}

Result result_of(const CompileError& error) {
  return {Verdict::CE, std::string(trim(excerpt(error.what(), 30)))};
}

Contest::Contest(Problem problem, std::vector<Test> chosen, Pace pace)
    : problem_(std::move(problem)), pace_(std::move(pace)), referee_(referee_for(problem_, pace_)) {
  if (problem_.time_rule) {
    pace_.progress(problem_.name + ": timing the accepted submissions");
    problem_.limits.time = derive_time_limit(problem_, referee_, pace_.jobs);
  }
  problem_.tests = std::move(chosen);
  generated_ = generate_tests(problem_, pace_.jobs);
}

std::vector<Scorecard> Contest::judge(const std::vector<Entrant>& entrants) const {
  const std::vector<Test>& tests = problem_.tests;
  std::vector<Scorecard> cards(entrants.size());
  std::vector<std::unique_ptr<Scorer>> scorers(entrants.size());
  parallel_for(entrants.size(), pace_.jobs, [&](size_t i) {
    pace_.progress(fmt::format("{}: building {}", problem_.name, entrants[i].name));
    cards[i] = {problem_.name, entrants[i].name, entrants[i].limits.value_or(problem_.limits)};
    cards[i].judged_by =
        (problem_.checkers.empty() ? problem_.interactor : problem_.checkers[0]).filename();
    if (std::optional<Program> program = admit(entrants[i], cards[i])) {
      scorers[i] = std::make_unique<Scorer>(cards[i], std::move(*program), tests.size());
    }
  });
  std::erase(scorers, nullptr);

  const size_t runs = scorers.size() * tests.size();
  std::atomic<size_t> done = 0;
  parallel_for(runs, pace_.jobs, [&](size_t run) {
    Scorer& scorer = *scorers[run / tests.size()];
    const size_t index = run % tests.size();
    if (pace_.stop_at_first_failure && scorer.failed_before(index)) return;
    pace_.progress(fmt::format("{}: {}/{} {}", problem_.name, done++, runs, tests[index].name));
    scorer.judge(referee_, tests[index], index);
  });
  if (pace_.stop_at_first_failure) {
    for (const auto& scorer : scorers) scorer->drop_all_after_first_failure();
  }
  return cards;
}

}  // namespace wavefront
