#include "judge/verify/submissions.h"

#include "judge/base/parallel.h"

namespace wavefront {
namespace {

using enum Finding::Status;
using enum Finding::Kind;

std::optional<Finding> breach_of(const Expectation& expectation, const Scorecard& card) {
  bool has_required = expectation.required.empty();
  bool has_message = expectation.message.empty();
  for (const Result& result : card.results()) {
    if (!matches_glob(expectation.tests, result.test)) continue;
    if (!expectation.permitted.empty() && !expectation.permitted.contains(result.verdict)) {
      return Finding{.status = failed,
                     .kind = verdict_not_permitted,
                     .expectation = expectation,
                     .result = result};
    }
    has_required = has_required || expectation.required.contains(result.verdict);
    has_message = has_message || contains(result.feedback, expectation.message);
  }
  if (has_required && has_message) return std::nullopt;
  return Finding{.status = failed,
                 .kind = has_required ? message_never_given : verdict_never_given,
                 .expectation = expectation};
}

Result decisive_or_none(const Scorecard& card) {
  return card.decisive() != nullptr ? *card.decisive() : Result{};
}

bool has_best_score(const Scorecard& card, const TestSet& tests) {
  return is_same_score(card.score().value_or(0),
                       tests.lower_is_better ? tests.root.min_score : tests.root.max_score);
}

// The outermost groups that the pattern matches. "*" means the whole problem.
void add_groups_matching(const GroupResult& group, const std::string& pattern,
                         std::vector<const GroupResult*>& found) {
  if (pattern == "*" || (!group.name.empty() && matches_glob(pattern, group.name)))
    return found.push_back(&group);
  for (const GroupResult& inner : group.groups) add_groups_matching(inner, pattern, found);
}

std::optional<Finding> breach_of_totals(const Expectation& expectation, const Scorecard& card,
                                        const TestSet& tests) {
  Finding finding{.status = failed,
                  .kind = wrong_overall_verdict,
                  .expectation = expectation,
                  .result = decisive_or_none(card),
                  .mark = *card.overall()};
  if (!expectation.overall.empty() && !expectation.overall.contains(card.verdict())) return finding;
  finding.kind = not_partial;
  if (expectation.is_partial && has_best_score(card, tests)) return finding;
  if (!expectation.score) return std::nullopt;
  const auto [least, most] = *expectation.score;
  std::vector<const GroupResult*> groups;
  add_groups_matching(*card.overall(), expectation.tests, groups);
  if (groups.empty() || !tests.is_scored)
    fail("{}: a score is expected of it, but '{}' has none", card.submission.name,
         expectation.tests);
  for (const GroupResult* group : groups) {
    if (is_same_score(group->score, std::clamp(group->score, least, most))) continue;
    finding.kind = wrong_score;
    finding.text = group->name;
    finding.mark = *group;
    return finding;
  }
  return std::nullopt;
}

// Otherwise a faster machine would accept it.
bool is_too_slow_by_far(const PreparedProblem& prepared, const Scorecard& card,
                        const Expectation& expectation) {
  const double margin = prepared.problem().too_slow_margin;
  return std::ranges::any_of(card.results(), [&](const Result& result) {
    const Test& test = prepared.tests()[result.position];
    if (result.verdict != Verdict::TLE || !matches_glob(expectation.tests, test.name)) return false;
    // It was allowed to run for that long. One that waits for ever has used no time at all.
    Limits limits = card.limits;
    limits.overrun = margin;
    return !is_near_miss(result, limits, test);
  });
}

Finding summary_of(const Scorecard& card, const TestSet& tests) {
  if (card.max_score) {
    // Where a score measures how good an output is, no solution may reach the best.
    const bool falls_short = card.submission.is_accepted && !has_best_score(card, tests) &&
                             !tests.lower_is_better && card.max_score != unbounded;
    return {.status = falls_short ? warning : ok,
            .kind = falls_short ? not_full_score : scored,
            .result = decisive_or_none(card),
            .mark = *card.overall(),
            .max_score = *card.max_score};
  }
  const std::set<Verdict>& required = card.submission.expectations.front().required;
  for (const Result& result : card.results()) {
    if (required.empty() ? result.accepted() : !required.contains(result.verdict)) continue;
    const bool has_all = std::get<TestResults>(card.outcome).skipped == 0;
    return {.status = ok,
            .kind = caught,
            .count = has_all ? card.count(result.verdict) : 1,
            .result = result};
  }
  return {.status = ok,
          .kind = always_accepted,
          .count = card.results().size(),
          .time = card.peak().cpu};
}

Finding assess(const PreparedProblem& prepared, const Scorecard& card) {
  if (const BuildFailure* failure = card.build_failure()) {
    return {.status = card.is_unsupported() ? skipped : failed,
            .kind = not_built,
            .build_failure = *failure};
  }
  if (card.verdict() == Verdict::JE)
    return {.status = failed, .kind = not_judged, .result = *card.decisive()};
  for (const Expectation& expectation : card.submission.expectations) {
    if (const auto breach = breach_of(expectation, card)) return *breach;
    if (const auto breach = breach_of_totals(expectation, card, prepared.problem().tests))
      return *breach;
  }
  for (const Expectation& expectation : card.submission.expectations) {
    if (expectation.bounds_time_limit_above() && !is_too_slow_by_far(prepared, card, expectation)) {
      return {.status = failed,
              .kind = too_slow_narrowly,
              .margin = prepared.problem().too_slow_margin};
    }
  }
  return summary_of(card, prepared.problem().tests);
}

// Another machine may well be twice as slow.
std::optional<Finding> closeness_to_time_limit(const PreparedProblem& prepared,
                                               std::span<const Scorecard> cards) {
  std::optional<Finding> closest;
  Duration most = prepared.limits().time / 2;
  for (const Scorecard& card : cards) {
    for (const Result& result :
         card.submission.is_accepted ? card.results() : std::span<const Result>()) {
      const double share = prepared.tests()[result.position].settings->time_share;
      const Duration time = from_seconds(to_seconds(result.usage.cpu) / share);
      if (!result.accepted() || time <= most) continue;
      most = time;
      closest = {.status = warning,
                 .kind = close_to_time_limit,
                 .text = card.submission.name,
                 .time = 500ms * ((3 * result.usage.cpu + 499ms) / 500ms),
                 .result = result,
                 .limit = from_seconds(to_seconds(prepared.limits().time) * share),
                 .is_remembered = result.is_remembered};
    }
  }
  return prepared.problem().time_rule ? std::nullopt : closest;
}

}  // namespace

void verify_submissions(const PreparedProblem& prepared, const FindingSink& tell) {
  const Problem& problem = prepared.problem();
  std::vector<Submission> submissions = problem.submissions;
  const bool has_own_reference =
      problem.reference && std::ranges::none_of(submissions, [&](const Submission& each) {
        return each.source.path == problem.reference->path;
      });
  if (has_own_reference) {
    submissions.insert(
        submissions.begin(),
        {problem.reference->path.filename(), *problem.reference, "", {{{Verdict::AC}}}});
    submissions[0].source.reads_its_folder = true;  // As when it writes the answers.
  }
  const auto limits_for = [&](const Submission& each) {
    if (!has_own_reference || &each != &submissions.front()) return prepared.limits();
    Limits generous = problem.tool_limits;  // The reference has to be right, not fast.
    generous.time += prepared.limits().time;
    return generous;
  };
  std::mutex mutex;
  const auto on_card = [&](size_t, const Scorecard& card) {
    Finding finding = assess(prepared, card);
    finding.subject = card.submission.name;
    finding.is_remembered =
        !card.results().empty() && std::ranges::all_of(card.results(), &Result::is_remembered);
    const std::lock_guard lock(mutex);
    tell(finding);
  };
  const std::vector<Scorecard> cards = prepared.judge(submissions, {nullptr, limits_for, on_card});
  const auto is_solution = [](const Scorecard& card) {
    return card.submission.is_accepted && !card.is_unsupported();
  };
  if (std::ranges::none_of(cards, is_solution)) tell({failed, no_solution});
  if (const auto closeness = closeness_to_time_limit(prepared, cards)) tell(*closeness);
}

}  // namespace wavefront
