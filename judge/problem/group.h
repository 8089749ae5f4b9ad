// A problem's tests form a tree of groups, whose rules turn their results into a verdict and a
// score. One group with the default rules is a pass-fail problem.
#pragma once

#include <limits>
#include <optional>

#include "judge/base/text.h"

namespace wavefront {

inline constexpr double unbounded = std::numeric_limits<double>::infinity();

struct Group {
  enum class Aggregation { sum, mean, least, greatest, all_or_nothing };
  enum class VerdictRule { first_error, worst_error, always_accept };
  enum class Stop { never, at_rejection, when_score_is_decided };
  // Whether an ICPC validator may, or has to, write the score of a test.
  enum class ScoreFile { allowed, required, forbidden, ignored };

  struct Member {
    size_t test;  // its position among all tests
    double points = 0;
  };

  std::string name{};
  std::vector<Member> tests{};
  std::vector<Group> groups{};
  size_t tests_before = SIZE_MAX;  // how many of its parent's own tests come first

  Aggregation aggregation = Aggregation::sum;
  VerdictRule verdict_rule = VerdictRule::first_error;
  Stop stop = Stop::never;
  bool accepts_if_any_is_accepted = false;
  bool takes_last_member_only = false;
  std::optional<Words> grader_arguments{};  // for the problem's own grader, in place of those rules

  double points_if_rejected = 0;
  bool rounds_points_down = false;
  ScoreFile score_file = ScoreFile::allowed;
  bool forbids_score_of_rejected = false;
  double min_score = -unbounded;
  double max_score = unbounded;

  Words prerequisites{};  // earlier groups, all of whose tests have to pass
  // In place of that, it earns at most the share of its points that each of them has earned.
  bool is_capped_by_prerequisites = false;

  // The least score of its tests counts, which without partial credit is all or nothing.
  static Group subtask(std::string name, double points) {
    return {.name = std::move(name),
            .aggregation = Aggregation::least,
            .stop = Stop::when_score_is_decided,
            .max_score = points};
  }

  // Each test earns its own points.
  static Group sum_of(std::string name, std::vector<Member> tests) {
    Group group{.name = std::move(name), .tests = std::move(tests), .max_score = 0};
    for (const Member& member : group.tests) group.max_score += member.points;
    return group;
  }

  static Group sum_of(std::vector<Group> groups) {
    Group root{.groups = std::move(groups), .max_score = 0};
    for (const Group& group : root.groups) root.max_score += group.max_score;
    return root;
  }

  void share_points_equally() {
    for (Member& member : tests) member.points = max_score / static_cast<double>(tests.size());
  }
};

// The group or the result of that name, at this level or below; else null.
template <class Tree>
const Tree* find_group(const Tree& tree, std::string_view name) {
  const Tree* found = tree.name == name ? &tree : nullptr;
  for (size_t i = 0; i < tree.groups.size() && found == nullptr; ++i)
    found = find_group(tree.groups[i], name);
  return found;
}

}  // namespace wavefront
