#include "judge/formats/icpc/write_data.h"

#include <yaml-cpp/yaml.h>

#include "judge/problem/grade.h"
#include "judge/problem/test_file.h"

namespace wavefront {
namespace {

using Keys = std::map<std::string, std::string>;

std::string numbered_name(size_t index, size_t count, const std::string& name) {
  return portable_name(fmt::format("{:0{}}-{}", index + 1, std::to_string(count).size(), name));
}

class DataWriter {
 public:
  DataWriter(const Problem& problem, const std::vector<Test>& tests, bool has_custom_score,
             const PackageFolder& package)
      : problem_(problem), tests_(tests), has_custom_score_(has_custom_score), package_(package) {}

  void write() {
    choose_samples();
    Group secret = problem_.tests.root;
    secret.name = "secret";
    const auto is_sample = [&](const Group::Member& member) {
      return samples_.contains(member.test);
    };
    if (problem_.tests.is_scored) {
      std::erase_if(secret.groups, [&](const Group& group) {
        return group.max_score == 0 && std::ranges::all_of(group.tests, is_sample);
      });
      add_keys("data", {{"on_reject", "continue"},
                        {"grader_flags", "ignore_sample"},
                        {"range", range_of(secret)}});
    } else if (samples_.size() < tests_.size()) {
      std::erase_if(secret.tests, is_sample);
    }
    Group sample = Group::sum_of("sample", {});
    for (const size_t test : samples_) sample.tests.push_back({test});
    if (!samples_.empty())
      add_run("data/sample", sample, sample.tests, "whole", {{"grader_flags", "first_error"}});
    add_group("data/secret", secret);
  }

 private:
  // Those that are marked or named so, or else the first. An interactive problem has none, since
  // its inputs are what the solution has to find out.
  void choose_samples() {
    if (problem_.interactor) return;
    for (size_t i = 0; i < tests_.size(); ++i) {
      if (wavefront::is_sample(tests_[i])) samples_.insert(i);
    }
    if (samples_.empty()) samples_ = {0};
  }

  static std::string range_of(const Group& group) { return fmt::format("0 {}", group.max_score); }

  void add_keys(const fs::path& folder, Keys keys) const {
    if (!problem_.tests.is_scored)
      std::erase_if(keys, [](const auto& key) {
        return key.first != "input_validator_flags" || key.second.empty();
      });
    if (keys.empty()) return;
    YAML::Emitter yaml;
    yaml << YAML::BeginMap;
    // problemtools wants flags to be text, even where they look like a number.
    for (const auto& [key, value] : keys)
      yaml << key << (key.ends_with("flags") ? YAML::DoubleQuoted : YAML::Auto) << value;
    package_.add(folder / "testdata.yaml", fmt::format("{}\n", (yaml << YAML::EndMap).c_str()));
  }

  // On Kattis, only what is accepted has a score.
  static Keys rules_of(const Group& group) {
    const bool is_least = group.aggregation == Group::Aggregation::least;
    const char* const mode = group.aggregation == Group::Aggregation::sum ? "sum" : "max";
    return {{"on_reject", is_least ? "break" : "continue"},
            {"grader_flags",
             is_least ? "min" : fmt::format("{} first_error accept_if_any_accepted", mode)},
            {"range", range_of(group)}};
  }

  // The format has no prerequisites, so a group holds their tests too, and stops if one fails.
  void add_group(const fs::path& folder, const Group& group) const {
    const char* const credit = group.rounds_points_down ? "floor" : "part";
    if (group.prerequisites.empty()) return add_members(folder, group, credit);
    Group required = Group::subtask("", group.max_score);
    add_keys(folder, rules_of(required));
    std::set<size_t> tests;
    collect_prerequisites(group, tests);

    for (const size_t test : tests) required.tests.push_back({test, group.max_score});
    add_members(folder / "1-required", required,
                group.is_capped_by_prerequisites ? credit : "whole");
    add_members(folder / "2-own", group, credit);
  }

  void collect_prerequisites(const Group& group, std::set<size_t>& tests) const {
    for (const std::string& name : group.prerequisites) {
      const Group* const needed = find_group(problem_.tests.root, name);

      for (const Group::Member& member : needed->tests) tests.insert(member.test);
      collect_prerequisites(*needed, tests);
    }
  }

  // Tests can differ in their settings only by being in different folders.
  void add_members(const fs::path& folder, const Group& group, const char* credit) const {
    std::vector<std::vector<Group::Member>> runs;
    for (const Group::Member& member : group.tests) {
      if (runs.empty() || keys_of(runs.back()[0], credit) != keys_of(member, credit))
        runs.emplace_back();
      runs.back().push_back(member);
    }
    if (runs.size() == 1 && group.groups.empty())
      return add_run(folder, group, runs[0], credit, {});
    add_keys(folder, rules_of(group));
    for (size_t i = 0; i < runs.size(); ++i)
      add_run(folder / numbered_name(i, runs.size(), "tests"), group, runs[i], credit, {});
    for (size_t i = 0; i < group.groups.size(); ++i)
      add_group(folder / numbered_name(i, group.groups.size(), group.groups[i].name),
                group.groups[i]);
  }

  Keys keys_of(const Group::Member& member, const char* credit) const {
    const TestSettings& settings = *tests_[member.test].settings;
    Words arguments =
        settings.validator_arguments.contains("") ? settings.validator_arguments.at("") : Words{};
    // A test's last group is as good as any: it is valid for each.
    if (!settings.arguments_of_groups.empty())
      std::ranges::copy(settings.arguments_of_groups.back(), std::back_inserter(arguments));
    Keys keys = {{"accept_score", fmt::to_string(member.points)},
                 {"input_validator_flags", fmt::to_string(fmt::join(arguments, " "))}};
    if (has_custom_score_)
      keys["output_validator_flags"] =
          fmt::format("{} {} {}", settings.full_marks.value_or(0), member.points, credit);
    return keys;
  }

  void add_run(const fs::path& folder, const Group& group, const std::vector<Group::Member>& run,
               const char* credit, Keys keys) const {
    keys.merge(rules_of(group));
    keys.merge(keys_of(run[0], credit));
    add_keys(folder, keys);
    // The number keeps the order, and keeps apart names that have lost their letters.
    for (const Group::Member& member : run) {
      const Test& test = tests_[member.test];
      add_test(folder / numbered_name(member.test, tests_.size(), test.name), test);
    }
  }

  void add_test(const std::string& base, const Test& test) const {
    const auto content = [&](const std::string& path) {
      return TestFile(path, problem_.is_verbatim(test) ? 0 : UINT64_MAX).file().read();
    };
    const bool needs_no_answer = problem_.interactor && !fs::exists(test.answer);
    package_.add(base + ".in", content(test.input));
    package_.add(base + ".ans", needs_no_answer ? "" : content(existing_answer(test)));
    if (!base.ends_with(replace_all(test.name, "/", "_")))
      package_.add(base + ".desc", printable_line(test.name) + '\n');
  }

  const Problem& problem_;
  const std::vector<Test>& tests_;
  bool has_custom_score_;
  const PackageFolder& package_;
  std::set<size_t> samples_;
};

}  // namespace

void write_package_data(const Problem& problem, const std::vector<Test>& tests,
                        bool has_custom_score, const PackageFolder& package) {
  DataWriter(problem, tests, has_custom_score, package).write();
}

std::string_view scoring_adapter() {
  return R"sh(feedback=$3 points=$5 credit=${6:-whole}
set -- "$1" "$2" "$3" "${4:-0}"
give() {
  exec awk -v marks="$1" -v full="$2" -v points="$points" -v credit="$credit" \
    -v file="$feedback/score.txt" 'BEGIN {
    if (marks !~ /^ *[0-9.]/ || marks + 0 > full + 1e-9) exit 1
    share = marks + 0 >= full + 0 ? 1 : marks / full
    if (share < 1 && (share <= 0 || credit == "whole")) exit 43
    score = share < 1 && credit == "floor" ? int(share * points + 1e-9) : share * points
    if (points != "") printf "%.10f\n", score > file
    exit 42
  }'
}
)sh";
}

}  // namespace wavefront
