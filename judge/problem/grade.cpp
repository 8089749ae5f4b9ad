#include "judge/problem/grade.h"

#include <cmath>

#include "judge/base/error.h"

namespace wavefront {
namespace {

using State = GroupResult::State;

// Throws if the checker's credit breaks the group's rules.
double score_of(const Group& group, double points, const TestOutcome& outcome) {
  using enum Group::ScoreFile;
  const auto& [verdict, credit] = outcome;
  if (credit && credit->kind == Credit::Kind::part) {
    const double part = credit->value * points;
    return group.rounds_points_down ? std::floor(part + 1e-9) : part;
  }
  if (verdict != Verdict::AC) {
    if (credit && group.forbids_score_of_rejected)
      fail("the validator writes a score, but does not accept");
    return group.points_if_rejected;
  }
  if (!credit && group.score_file == required)
    fail("the validator accepts, but writes no score.txt");
  if (!credit || group.score_file == ignored) return points;
  if (group.score_file == forbidden)
    fail("the validator writes a score, but {} takes none", group.name);
  if (credit->kind == Credit::Kind::multiplier) {
    if (group.score_file == required) fail("the validator writes a multiplier, and no score.txt");
    return credit->value * points;
  }
  if (group.score_file == allowed && (credit->value < 0 || credit->value > points + 1e-6))
    fail("the validator gives {} points, but the test has from 0 to {}", credit->value, points);
  return credit->value;
}

Verdict verdict_of(const Group& group, std::span<const Mark> marks) {
  using enum Verdict;
  const auto has = [&](Verdict verdict) {
    return std::ranges::find(marks, verdict, &Mark::verdict) != marks.end();
  };
  if (group.verdict_rule == Group::VerdictRule::always_accept ||
      (group.accepts_if_any_is_accepted && has(AC)))
    return AC;
  if (group.verdict_rule == Group::VerdictRule::worst_error) {
    for (const Verdict verdict : {RE, MLE, TLE, OLE, WA}) {
      if (has(verdict)) return verdict;
    }
  }
  const auto first =
      std::ranges::find_if(marks, [](const Mark& mark) { return mark.verdict != AC; });
  return first == marks.end() ? AC : first->verdict;
}

double aggregate(const Group& group, std::span<const Mark> marks) {
  using enum Group::Aggregation;
  if (group.aggregation == least) return std::ranges::min(marks, {}, &Mark::score).score;
  if (group.aggregation == greatest) return std::ranges::max(marks, {}, &Mark::score).score;
  if (group.aggregation == all_or_nothing)
    return verdict_of(group, marks) == Verdict::AC ? group.max_score : 0;
  double total = 0;
  for (const Mark& mark : marks) total += mark.score;
  return group.aggregation == mean ? total / static_cast<double>(marks.size()) : total;
}

bool ends_group(const Group& group, const Mark& mark) {
  using enum Group::Aggregation;
  if (group.stop == Group::Stop::never) return false;
  if (group.stop == Group::Stop::at_rejection) return mark.verdict != Verdict::AC;
  if (group.aggregation == greatest)
    return mark.verdict == Verdict::AC && mark.score >= group.max_score;
  return group.aggregation != sum && mark.verdict != Verdict::AC && mark.score <= 0;
}

GroupResult skipped(const Group& group) {
  GroupResult result{{}, group.name, group.max_score, State::skipped};
  for (const Group& inner : group.groups) result.groups.push_back(skipped(inner));
  return result;
}

class Grading {
 public:
  Grading(std::span<const std::optional<TestOutcome>> outcomes, const Grader& grader)
      : outcomes_(outcomes), grader_(grader) {
    grade_.is_needed.resize(outcomes.size());
    grade_.scores.resize(outcomes.size(), -unbounded);
  }

  Grade of(const Group& root) && {
    grade_.overall = judge(root);
    return std::move(grade_);
  }

 private:
  GroupResult judge(const Group& group) {
    GroupResult result = skipped(group);
    double cap = unbounded;
    bool waits = false;
    for (const std::string& name : group.prerequisites) {
      const auto earlier = earlier_.find(name);
      if (earlier == earlier_.end()) continue;
      const GroupResult& needed = earlier->second;
      waits = waits || needed.state == State::pending;
      if (!needed.decisive) continue;
      if (group.is_capped_by_prerequisites && needed.state == State::pending) continue;
      if (group.is_capped_by_prerequisites && needed.score > 0) {
        note_failure(result, *needed.decisive);
        cap = std::min(cap, std::floor(needed.score / needed.max_score * group.max_score + 1e-9));
        continue;
      }
      result.decisive = needed.decisive;
      result.verdict = verdict_at(*needed.decisive);
      return remember(std::move(result));
    }
    result.state = waits ? State::pending : State::judged;
    const std::vector<Mark> marks = judge_members(group, result);
    if (result.state == State::judged && !marks.empty()) conclude(group, marks, result);
    result.score = std::min(result.score, cap);
    return remember(std::move(result));
  }

  // In their order, until one of them ends the group.
  std::vector<Mark> judge_members(const Group& group, GroupResult& result) {
    std::vector<Mark> marks;
    for (size_t test = 0, inner = 0; test < group.tests.size() || inner < group.groups.size();) {
      std::optional<Mark> mark;
      if (inner < group.groups.size() &&
          std::min(group.groups[inner].tests_before, group.tests.size()) <= test) {
        const GroupResult& member = result.groups[inner] = judge(group.groups[inner]);
        ++inner;
        if (member.decisive) note_failure(result, *member.decisive);
        if (member.state != State::pending) mark = member;
      } else {
        mark = judge_test(group, group.tests[test++], result);
      }
      if (!mark) result.state = State::pending;
      if (mark) marks.push_back(*mark);
      if (mark && ends_group(group, *mark)) break;
    }
    return marks;
  }

  std::optional<Mark> judge_test(const Group& group, Group::Member member, GroupResult& result) {
    last_test_ = member.test;
    grade_.is_needed[member.test] = true;
    const std::optional<TestOutcome>& outcome = outcomes_[member.test];
    if (!outcome) return std::nullopt;
    double score = 0;
    try {
      score = score_of(group, member.points, *outcome);
    } catch (const Error& error) {
      grade_.faults.emplace(member.test, error.what());
    }
    grade_.scores[member.test] = std::max(grade_.scores[member.test], score);
    if (verdict_at(member.test) != Verdict::AC) note_failure(result, member.test);
    return Mark{verdict_at(member.test), score};
  }

  void conclude(const Group& group, std::span<const Mark> marks, GroupResult& result) {
    Mark& mark = result;
    mark.verdict = Verdict::JE;
    if (result.decisive && verdict_at(*result.decisive) == Verdict::JE) return;
    try {
      if (group.takes_last_member_only) marks = marks.last(1);
      mark = group.grader_arguments ? grader_(marks, *group.grader_arguments)
                                    : Mark{verdict_of(group, marks), aggregate(group, marks)};
      if (is_same_score(mark.score, group.max_score)) mark.score = group.max_score;
      if (mark.score > group.max_score || mark.score < group.min_score) {
        fail("{} scores {}, but its range is from {} to {}",
             group.name.empty() ? "the solution" : group.name, format_score(mark.score),
             std::isinf(group.min_score) ? 0 : group.min_score, group.max_score);
      }
    } catch (const Error& error) {
      grade_.faults.emplace(last_test_, error.what());
      result.decisive = last_test_;
      mark = {Verdict::JE, 0};
    }
  }

  Verdict verdict_at(size_t test) const {
    return grade_.faults.contains(test) ? Verdict::JE : outcomes_[test].value().verdict;
  }

  void note_failure(GroupResult& result, size_t test) const {
    const auto rank = [&](size_t each) { return std::pair(verdict_at(each) != Verdict::JE, each); };
    if (!result.decisive || rank(test) < rank(*result.decisive)) result.decisive = test;
  }

  GroupResult remember(GroupResult result) {
    earlier_[result.name] = {result, "", result.max_score, result.state, result.decisive};
    return result;
  }

  std::span<const std::optional<TestOutcome>> outcomes_;
  const Grader& grader_;
  Grade grade_;
  std::map<std::string, GroupResult> earlier_;
  size_t last_test_ = 0;
};

}  // namespace

Grade grade(const Group& root, std::span<const std::optional<TestOutcome>> outcomes,
            const Grader& grader) {
  return Grading(outcomes, grader).of(root);
}

std::string format_score(double score) { return fmt::format("{}", std::round(score * 1e4) / 1e4); }

}  // namespace wavefront
