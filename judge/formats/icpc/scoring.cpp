#include "judge/formats/icpc/scoring.h"

namespace wavefront {
namespace {

using Aggregation = Group::Aggregation;
using ScoreFile = Group::ScoreFile;

// With a group for each folder in the tests' names.
Group tree_of_folders(const std::vector<DeclaredTest>& tests) {
  Group root;
  for (size_t i = 0; i < tests.size(); ++i) {
    const std::string& test = tests[i].name;
    Group* group = &root;
    for (size_t slash = 0; (slash = test.find('/', slash + 1)) != std::string::npos;) {
      // Sorted tests keep a folder together, so it can only be the newest.
      if (group->groups.empty() || group->groups.back().name != test.substr(0, slash))
        group->groups.push_back(
            {.name = test.substr(0, slash), .tests_before = group->tests.size()});
      group = &group->groups.back();
    }
    group->tests.push_back({i});
  }
  return root;
}

std::optional<Setting> settings_of(const fs::path& folder, const Constants& constants) {
  const auto modern = package_settings(folder / "test_group.yaml", constants);
  return modern ? modern : package_settings(folder / "testdata.yaml", constants);
}

double bound_of_range(const std::string& word) {
  if (word == "inf" || word == "+inf") return unbounded;
  return word == "-inf" ? -unbounded : parse_number(word);
}

void apply_grader_flags(Group& group, const Setting& flags) {
  static const std::map<std::string, Aggregation> aggregations = {{"sum", Aggregation::sum},
                                                                  {"avg", Aggregation::mean},
                                                                  {"min", Aggregation::least},
                                                                  {"max", Aggregation::greatest}};
  static const std::map<std::string, Group::VerdictRule> verdict_rules = {
      {"worst_error", Group::VerdictRule::worst_error},
      {"no_errors", Group::VerdictRule::worst_error},
      {"first_error", Group::VerdictRule::first_error},
      {"always_accept", Group::VerdictRule::always_accept}};
  for (const std::string& flag : flags.words()) {
    if (aggregations.contains(flag)) {
      group.aggregation = aggregations.at(flag);
    } else if (verdict_rules.contains(flag)) {
      group.verdict_rule = verdict_rules.at(flag);
    } else if (flag == "ignore_sample") {
      group.takes_last_member_only = group.name.empty();
    } else if (flag == "accept_if_any_accepted") {
      group.accepts_if_any_is_accepted = true;
    } else {
      flags.reject(fmt::format("the default grader has no flag '{}'", flag));
    }
  }
}

class LegacyScoring {
 public:
  LegacyScoring(const Problem& problem, const PackageScoring& scoring)
      : problem_(problem), scoring_(scoring) {}

  // Each key is inherited on its own.
  void apply(Group& group, std::map<std::string, Setting> keys) const {
    if (const auto own = settings_of(scoring_.data / group.name, problem_.constants)) {
      for (const Setting& entry : own->entries()) {
        if (own->find(entry.key())) keys.insert_or_assign(entry.key(), entry);
      }
    }
    const auto choice = [&](const std::string& key, const std::string& usual,
                            const std::string& other) {
      std::string word = keys.contains(key) ? keys.at(key).text() : usual;
      if (word != usual && word != other)
        keys.at(key).reject(fmt::format("expected {} or {}", usual, other));
      return word;
    };
    if (choice("on_reject", "break", "continue") == "break") group.stop = Group::Stop::at_rejection;
    group.verdict_rule = Group::VerdictRule::worst_error;
    if (choice("grading", "default", "custom") == "custom") {
      if (!problem_.grader) keys.at("grading").reject("there is no program in graders/");
      group.grader_arguments =
          keys.contains("grader_flags") ? keys.at("grader_flags").words() : Words{};
    } else if (keys.contains("grader_flags")) {
      apply_grader_flags(group, keys.at("grader_flags"));
    }
    for (Group::Member& member : group.tests)
      member.points = keys.contains("accept_score") ? keys.at("accept_score").number() : 1;
    if (keys.contains("reject_score")) group.points_if_rejected = keys.at("reject_score").number();
    group.score_file = scoring_.has_custom_score ? ScoreFile::required
                       : scoring_.is_legacy      ? ScoreFile::forbidden
                                                 : ScoreFile::allowed;
    for (Group& inner : group.groups) apply(inner, keys);
    group.max_score = highest_score(group);
    if (keys.contains("range")) apply_range(group, keys.at("range"));
  }

 private:
  static void apply_range(Group& group, const Setting& range) {
    const Words ends = range.words();
    if (ends.size() != 2) range.reject("expected two numbers");
    const auto [least, most] = range.parse([&](const std::string&) {
      return std::pair(bound_of_range(ends[0]), bound_of_range(ends[1]));
    });
    group.min_score = least;
    // An inherited range may be wider than what the group can reach.
    group.max_score =
        group.name.empty() && most != unbounded ? most : std::min(group.max_score, most);
  }

  static double highest_score(const Group& group) {
    if (group.grader_arguments || (!group.tests.empty() && group.score_file == ScoreFile::required))
      return unbounded;
    std::vector<double> scores;
    for (const Group::Member& member : group.tests)
      scores.push_back(std::max(member.points, group.points_if_rejected));
    for (const Group& inner : group.groups) scores.push_back(inner.max_score);
    if (scores.empty()) return 0;
    // A group that breaks off is graded on its first members alone.
    if (group.aggregation != Aggregation::sum || group.takes_last_member_only)
      return std::ranges::max(scores);
    double total = 0;
    for (const double score : scores) total += std::max(score, 0.0);
    return total;
  }

  const Problem& problem_;
  const PackageScoring& scoring_;
};

// In 2025-09, only `secret` and the folders in it that have a test_group.yaml are groups.
class ModernScoring {
 public:
  ModernScoring(fs::path data, const Constants& constants)
      : data_(std::move(data)), constants_(constants) {}

  Group root_of(Group folders) {
    for (Group& group : folders.groups) {
      if (group.name == "secret") {
        configure_secret(group);
      } else {
        flatten(group);
        group = Group::sum_of(group.name, group.tests);
        group.score_file = ScoreFile::ignored;
      }
    }
    return Group::sum_of(std::move(folders.groups));
  }

 private:
  static void flatten(Group& group) {
    for (Group& inner : std::exchange(group.groups, {})) {
      flatten(inner);
      group.tests.insert(group.tests.end(), inner.tests.begin(), inner.tests.end());
    }
    std::ranges::sort(group.tests, {}, &Group::Member::test);
  }

  void configure_secret(Group& secret) {
    const auto is_group = [&](const Group& each) {
      return settings_of(data_ / each.name, constants_).has_value();
    };
    if (std::ranges::none_of(secret.groups, is_group)) flatten(secret);
    if (!secret.groups.empty() &&
        (!secret.tests.empty() || !std::ranges::all_of(secret.groups, is_group)))
      fail("{} has groups, so all its tests have to be in folders with a test_group.yaml",
           display_path(data_ / "secret"));
    configure(secret, "100", "sum");
    for (Group& group : secret.groups) {
      flatten(group);
      configure(group, "unbounded", "pass-fail");
      if (group.max_score == unbounded && secret.max_score != unbounded)
        fail("{} needs a max_score, since secret has one", display_path(data_ / group.name));
      if (secret.aggregation == Aggregation::all_or_nothing &&
          group.aggregation != secret.aggregation)
        fail("{} has to be pass-fail, since secret is", display_path(data_ / group.name));
    }
  }

  void configure(Group& group, const std::string& usual_max, const std::string& usual_aggregation) {
    const fs::path file = data_ / group.name / "test_group.yaml";
    const Setting settings =
        settings_of(data_ / group.name, constants_).value_or(Setting::of_text("", file));
    if (const auto score = settings.find("static_validation_score"))
      score->refuse("static validators");
    const std::string most = settings.text_at("max_score", usual_max);
    group.max_score = most == "unbounded"
                          ? unbounded
                          : about(display_path(file), [&] { return parse_number(most); });
    group.min_score = 0;
    group.forbids_score_of_rejected = true;
    group.score_file = group.max_score == unbounded ? ScoreFile::required : ScoreFile::allowed;
    for (Group::Member& member : group.tests) member.points = group.max_score;

    const std::string aggregation = settings.text_at("score_aggregation", usual_aggregation);
    if (aggregation == "sum") {
      group.share_points_equally();
    } else if (aggregation == "min") {
      group.aggregation = Aggregation::least;
      group.stop = Group::Stop::when_score_is_decided;
    } else if (aggregation == "pass-fail") {
      if (group.max_score == unbounded) settings.reject("a pass-fail group needs a max_score");
      group.aggregation = Aggregation::all_or_nothing;
      group.stop = Group::Stop::at_rejection;
      group.score_file = ScoreFile::forbidden;
    } else {
      settings.at("score_aggregation").reject("expected pass-fail, sum or min");
    }

    if (const auto required = settings.find("require_pass")) {
      for (const std::string& name : group.prerequisites = required->words()) {
        if (!is_among(name, requirable_))
          required->reject(
              fmt::format("'{}' is neither sample nor an earlier pass-fail group", name));
      }
    }
    if (aggregation == "pass-fail" && group.name != "secret") requirable_.push_back(group.name);
  }

  fs::path data_;
  const Constants& constants_;
  Words requirable_ = {"sample"};
};

// Packages from the time of the format's draft often kept the old keys.
bool has_legacy_keys(const fs::path& data) {
  return std::ranges::any_of(
      Words{"testdata.yaml", "secret/testdata.yaml"}, [&](const std::string& name) {
        return mentions_key(data / name,
                            {"on_reject", "grader_flags", "range", "accept_score", "grading"});
      });
}

}  // namespace

std::optional<Setting> package_settings(const fs::path& file, const Constants& constants) {
  if (!fs::exists(file)) return std::nullopt;
  return Setting::of_text(with_constants(read_file(file), constants), file);
}

void read_package_scoring(Problem& problem, const PackageScoring& scoring) {
  Group root = tree_of_folders(problem.tests.tests);
  if (scoring.is_legacy || has_legacy_keys(scoring.data)) {
    LegacyScoring(problem, scoring).apply(root, {});
  } else {
    root = ModernScoring(scoring.data, problem.constants).root_of(std::move(root));
  }
  problem.tests.score_by(std::move(root));
}

}  // namespace wavefront
