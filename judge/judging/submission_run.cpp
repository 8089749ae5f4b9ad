#include "judge/judging/submission_run.h"

#include <numeric>

namespace wavefront {
namespace {

bool has_rule_to_skip(const Group& group) {
  return group.stop != Group::Stop::never || !group.prerequisites.empty() ||
         std::ranges::any_of(group.groups, has_rule_to_skip);
}

std::string identity_of(const Test& test) {
  return fmt::format("{}\n{}\n{}", real_path(test.input), real_path(test.answer),
                     test.settings->signature());
}

}  // namespace

TestPlan::TestPlan(const TestSet& set, const std::vector<Test>& tests, bool stops_at_first_failure)
    : root(stops_at_first_failure ? TestSet::pass_fail(set.tests).root : set.root),
      is_scored(set.is_scored && !stops_at_first_failure),
      first_alike(tests.size()) {
  if (stops_at_first_failure) root.stop = Group::Stop::at_rejection;
  std::iota(first_alike.begin(), first_alike.end(), 0);
  std::map<std::string, size_t> firsts;
  for (size_t i = 0; is_scored && i < tests.size(); ++i)
    first_alike[i] = firsts.emplace(identity_of(tests[i]), i).first->second;
}

SubmissionRun::SubmissionRun(const TestPlan& plan, Wishes wishes)
    : plan_(plan),
      wishes_(wishes),
      may_skip_(!wishes.runs_every_test && has_rule_to_skip(plan.root)),
      is_claimed_(plan.first_alike.size()),
      results_(plan.first_alike.size()) {}

bool SubmissionRun::claim(size_t test) {
  const std::lock_guard lock(mutex_);
  const size_t first = plan_.first_alike[test];
  if (is_claimed_[first]) return false;
  if (may_skip_ && (plan_.is_scored || !detailed_.empty())) {
    regrade();
    if (!grade_.is_needed[test]) return false;
  }
  is_claimed_[first] = true;
  return true;
}

void SubmissionRun::add(size_t test, Result result) {
  if (!wishes_.keeps_whole_feedback) result.feedback = gist_of(result.feedback);
  const std::lock_guard lock(mutex_);
  const size_t first = plan_.first_alike[test];
  if (!result.accepted()) detailed_.insert(first);
  results_[first] = std::move(result);
  is_stale_ = true;
  // Where a group may yet be skipped, there is no telling which failures will be the first.
  if (detailed_.size() > failures_in_detail && !wishes_.keeps_all_evidence &&
      !(plan_.is_scored && may_skip_)) {
    results_[detailed_.extract(std::prev(detailed_.end())).value()].value().evidence = nullptr;
  }
}

void SubmissionRun::regrade() {
  if (!std::exchange(is_stale_, false)) return;
  std::vector<std::optional<TestOutcome>> outcomes(results_.size());
  for (size_t i = 0; i < outcomes.size(); ++i) {
    if (const std::optional<Result>& result = results_[plan_.first_alike[i]])
      outcomes[i] = {result->verdict, result->credit};
  }
  grade_ = grade(plan_.root, outcomes, plan_.grader);
}

bool SubmissionRun::is_complete() {
  regrade();
  return has_left_out_some_ || grade_.overall.state != GroupResult::State::pending;
}

TestResults SubmissionRun::results(const std::vector<Test>& tests) {
  regrade();
  TestResults all{{}, grade_.overall};
  all.tests.reserve(tests.size());
  for (size_t i = 0; i < tests.size(); ++i) {
    const std::optional<Result>& known = results_[plan_.first_alike[i]];
    if (!known || (!grade_.is_needed[i] && !wishes_.runs_every_test)) continue;
    Result& result = all.tests.emplace_back(*known);
    if (const auto fault = grade_.faults.find(i); fault != grade_.faults.end())
      result = Result::failed(Verdict::JE, JudgeError{fault->second});
    result.test = tests[i].name;
    result.position = i;
    if (plan_.is_scored && grade_.is_needed[i] && result.verdict != Verdict::JE)
      result.score = grade_.scores[i];
  }
  all.skipped = tests.size() - all.tests.size();
  if (has_left_out_some_) {
    all.overall = {};
    for (const Result& result : all.tests) {
      if (result.accepted() || (all.overall.decisive && result.verdict != Verdict::JE)) continue;
      all.overall.verdict = result.verdict;
      all.overall.decisive = result.position;
    }
  }
  return all;
}

}  // namespace wavefront
