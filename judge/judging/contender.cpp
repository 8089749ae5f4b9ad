#include "judge/judging/contender.h"

namespace wavefront {
namespace {

constexpr int more_tries_of_near_miss = 2;

SubmissionRun::Wishes wishes_for(const Submission& submission, const Schedule& schedule) {
  SubmissionRun::Wishes wishes{.runs_every_test = schedule.runs_every_test,
                               .keeps_all_evidence = schedule.shows_every_test};
  for (const Expectation& each : submission.expectations) {
    if (schedule.checks_expectations && each.needs_every_test()) wishes.runs_every_test = true;
    if (!each.message.empty()) wishes.keeps_whole_feedback = true;
  }
  return wishes;
}

// Such a test costs next to nothing, unless the program never ends.
constexpr uint64_t small_input = 64 * kib;

// Then one test can prove the point.
bool is_only_expected_to_fail(const Submission& submission) {
  if (submission.expectations.size() != 1) return false;
  const Expectation& only = submission.expectations[0];
  return !only.required.empty() && only.tests == "*" && only.message.empty() && !only.score;
}

}  // namespace

Contender::Contender(const PreparedProblem& prepared, const Schedule& schedule, Scorecard& card,
                     Program program)
    : prepared_(prepared),
      schedule_(schedule),
      card_(card),
      program_(std::move(program)),
      seeks_failure_(schedule.checks_expectations && !schedule.runs_every_test &&
                     is_only_expected_to_fail(card.submission)),
      limits_(card.limits),
      run_(prepared.plan(), wishes_for(card.submission, schedule)) {
  // Then the same run also shows whether it is too slow by far.
  if (schedule.checks_expectations &&
      std::ranges::any_of(card.submission.expectations, &Expectation::bounds_time_limit_above))
    limits_.overrun = std::max(limits_.overrun, prepared.problem().too_slow_margin);
  if (schedule.remembering)
    memory_.emplace(prepared.problem(), prepared.content_keys(), program_, limits_,
                    *schedule.remembering);
}

bool Contender::take_step(size_t step) {
  if (seeks_failure_) {
    seek_failure();
  } else if (step < prepared_.tests().size()) {
    try_test(step);
  }
  if (++steps_done_ < steps()) return false;
  fill_in_card();
  return true;
}

// The larger an input is, the likelier it is to be slow. Any other failure is sought in the tests'
// order, as an online judge would meet it.
void Contender::seek_failure() {
  const Expectation& only = card_.submission.expectations[0];
  const bool is_slow = only.required.contains(Verdict::TLE);
  std::vector<std::pair<size_t, uint64_t>> sizes;
  for (size_t test = 0; test < prepared_.tests().size(); ++test) {
    std::error_code missing;
    sizes.emplace_back(test, fs::file_size(prepared_.tests()[test].input, missing));
  }
  if (is_slow)
    std::ranges::stable_sort(sizes, std::greater(), &std::pair<size_t, uint64_t>::second);
  bool is_proven = false;
  for (const auto& [test, size] : sizes) {
    if (is_proven && (is_slow || size > small_input)) {
      run_.leave_out_some();
    } else if (const std::optional<Result> result = try_test(test)) {
      is_proven = is_proven || result->verdict == Verdict::JE ||
                  (!only.permitted.empty() && !only.permitted.contains(result->verdict)) ||
                  (only.required.contains(result->verdict) &&
                   !is_near_miss(*result, limits_, prepared_.tests()[test]));
    }
  }
}

std::optional<Result> Contender::try_test(size_t test) {
  if (!run_.claim(test)) return std::nullopt;
  std::optional<Result> result = memory_ ? memory_->recall(test) : std::nullopt;
  if (!result) result = run_test(test);
  run_.add(test, *result);
  return result;
}

Result Contender::run_test(size_t test) {
  const auto once = [&] {
    return prepared_.runner().judge(program_, prepared_.tests()[test], limits_,
                                    {.wants_evidence = schedule_.shows_every_test});
  };
  std::optional<DataFiles> read;
  if (memory_) read.emplace(prepared_.problem(), *prepared_.runner().secrets());
  Result result = once();
  const auto is_near = [&] { return is_near_miss(result, limits_, prepared_.tests()[test]); };
  for (int tries = 0; tries < more_tries_of_near_miss &&
                      schedule_.near_miss == NearMiss::is_tried_again && is_near();
       ++tries)
    result = once();
  if (read && !(schedule_.near_miss == NearMiss::is_not_remembered && is_near()))
    memory_->note(test, result, *read);
  return result;
}

void Contender::fill_in_card() {
  while (!run_.is_complete()) {
    for (size_t test = 0; test < prepared_.tests().size(); ++test) try_test(test);
  }
  if (memory_) memory_->save();
  if (run_.has_left_out_some()) card_.max_score.reset();
  card_.outcome = run_.results(prepared_.tests());
  card_.checker_accepts_anything = prepared_.runner().checkers().accept_anything();
}

}  // namespace wavefront
