#include "judge/formats/own_scoring.h"

namespace wavefront {
namespace {

double points_in(const Setting& setting) {
  const double points = setting.number();
  if (points < 0 || points > 1e9) setting.reject("expected from 0 to 1000000000 points");
  return points;
}

// Without patterns, it has those whose names start with its own: "small" has small-1 and small/1.
std::vector<Group::Member> members_of(const Setting& entry,
                                      const std::vector<DeclaredTest>& tests) {
  const std::optional<Setting> given = entry.is_map() ? entry.find("tests") : std::nullopt;
  const std::string& name = entry.key();
  std::set<size_t> found;
  for (const std::string& pattern : given ? given->words() : Words{name}) {
    const auto matches = [&](std::string_view test) {
      if (given) return matches_glob(pattern, std::string(test));
      const char next = test.size() > name.size() ? test[name.size()] : '\0';
      return test.starts_with(name) && !(is_digit(name.back()) ? is_digit(next) : is_letter(next));
    };
    bool has_matched = false;
    for (size_t i = 0; i < tests.size(); ++i) {
      const std::string_view test = tests[i].name;
      if (!matches(test) &&
          (tests[i].recipe() == nullptr || !matches(test.substr(test.find('/') + 1))))
        continue;
      found.insert(i);
      has_matched = true;
    }
    if (!has_matched && given) given->reject(fmt::format("no test is named '{}'", pattern));
  }
  if (found.empty()) entry.reject("no test's name starts like that; list its 'tests'");
  std::vector<Group::Member> members;
  members.reserve(found.size());
  for (const size_t test : found) members.push_back({test});
  return members;
}

Group group_in(const Setting& entry, TestSet& tests, const std::vector<Group>& earlier) {
  if (entry.key().empty()) entry.reject("a group needs a name");
  if (entry.is_map())
    entry.allow_only({"points", "tests", "needs", "scoring", "validator_arguments"});
  const auto option = [&](const char* key) {
    return entry.is_map() ? entry.find(key) : std::nullopt;
  };
  Group group = Group::subtask(entry.key(), points_in(entry.is_map() ? entry.at("points") : entry));
  group.tests = members_of(entry, tests.tests);
  for (Group::Member& member : group.tests) member.points = group.max_score;
  if (const auto scoring = option("scoring"); scoring && scoring->text() != "min") {
    if (scoring->text() != "sum") scoring->reject("expected min or sum");
    group.aggregation = Group::Aggregation::sum;
    group.stop = Group::Stop::never;
    group.share_points_equally();
  }
  if (const auto needs = option("needs")) {
    for (const std::string& name : group.prerequisites = needs->words()) {
      if (std::ranges::count(earlier, name, &Group::name) == 0)
        needs->reject(fmt::format("'{}' is no earlier group", name));
    }
  }
  if (const auto arguments = option("validator_arguments")) {
    for (const Group::Member& member : group.tests) {
      unshared(tests.tests[member.test].settings).arguments_of_groups.push_back(arguments->words());
    }
  }
  return group;
}

// Samples, and what `stress` has saved, are judged and earn nothing.
Group tests_outside(const std::vector<Group>& groups, const std::vector<DeclaredTest>& tests) {
  std::vector<bool> is_grouped(tests.size());
  for (const Group& group : groups) {
    for (const Group::Member& member : group.tests) is_grouped[member.test] = true;
  }
  Group rest = Group::sum_of("(no group)", {});
  rest.score_file = Group::ScoreFile::ignored;
  for (size_t i = 0; i < tests.size(); ++i) {
    if (!is_grouped[i]) rest.tests.push_back({i});
  }
  return rest;
}

std::set<Verdict> wrong_verdicts(const Setting& setting) {
  std::set<Verdict> verdicts;
  for (const std::string& word : setting.words()) {
    const auto* const name = std::ranges::find(verdict_names, replace_all(word, ",", ""));
    const auto verdict = static_cast<Verdict>(name - verdict_names.begin());
    if (word == "or") continue;
    if (verdict == Verdict::AC || verdict >= Verdict::CE)
      setting.reject("expected WA, TLE, MLE, OLE or RE, several of those, or a score");
    verdicts.insert(verdict);
  }
  return verdicts;
}

}  // namespace

void read_scoring(Problem& problem, const Setting& file) {
  const std::optional<Setting> points = file.find("points");
  const std::optional<Setting> listed = file.find("groups");
  if (points && listed) points->reject("the groups have the points, so leave this out");
  if (points) {
    problem.tests.score_out_of(points_in(*points));
    problem.tests.root.score_file = Group::ScoreFile::allowed;
  }
  if (!listed) return;
  std::vector<Group> groups;
  for (const Setting& entry : listed->entries()) {
    groups.push_back(group_in(entry, problem.tests, groups));
    if (entry.is_map() && entry.find("validator_arguments") && problem.validators.empty())
      entry.at("validator_arguments").reject("there is no validator program to take them");
  }
  const Group rest = tests_outside(groups, problem.tests.tests);
  if (!rest.tests.empty()) groups.insert(groups.begin(), rest);
  for (const Group::Member& member : rest.tests) {
    const DeclaredTest& test = problem.tests.tests[member.test];
    if (!is_sample({test.name, ""}))
      add_note(problem.notes, Note::Kind::ungrouped_tests, test.name);
  }
  problem.tests.score_by(Group::sum_of(std::move(groups)));
}

Expectation expectation_of_wrong(const Setting& entry, const TestSet& tests) {
  std::optional<Setting> verdicts;
  std::optional<Setting> score;
  if (entry.is_map()) {
    entry.allow_only({"verdict", "score"});
    verdicts = entry.find("verdict");
    score = entry.find("score");
  } else if (const Words words = entry.words(); !words.empty()) {
    (is_digit(words[0][0]) ? score : verdicts) = entry;
  }
  if (!verdicts && !score) entry.reject("expected a verdict or a score");
  if (score && !tests.is_scored) score->reject("a score needs 'points' or 'groups'");
  Expectation expectation;
  if (score) expectation.score = score_range(*score);
  if (verdicts) {
    expectation.permitted = expectation.required = wrong_verdicts(*verdicts);
    expectation.permitted.insert(Verdict::AC);
  }
  return expectation;
}

std::pair<double, double> score_range(const Setting& setting) {
  if (!setting.is_list()) return {setting.number(), setting.number()};
  const std::vector<Setting> ends = setting.items();
  if (ends.size() != 2 || ends[0].number() > ends[1].number())
    setting.reject("expected a score, or the least and the most, as in [30, 50]");
  return {ends[0].number(), ends[1].number()};
}

}  // namespace wavefront
