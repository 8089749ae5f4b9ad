#include "judge/formats/hydro.h"

#include "judge/base/settings.h"
#include "judge/formats/loose_tests.h"
#include "judge/formats/problem_folder.h"
#include "judge/formats/test_list.h"

namespace wavefront {
namespace {

const Words& hydro_keys() {
  static const Words keys = split_words(
      "type subType target score time memory filename checker_type num_processes user_extra_files "
      "judge_extra_files detail answers redirect cases subtasks langs multi_pass checker "
      "interactor manager validator time_limit_rate memory_limit_rate");
  return keys;
}

std::optional<fs::path> hydro_config_in(const fs::path& folder) {
  for (const char* name : {"config.yaml", "config.yml"}) {
    if (mentions_key(folder / name, {"time", "memory", "subtasks", "cases", "checker_type",
                                     "interactor", "filename", "answers"}))
      return folder / name;
  }
  return std::nullopt;
}

bool is_hydro_export(const fs::path& folder) {
  return fs::is_directory(folder / "testdata") &&
         mentions_key(folder / "problem.yaml", {"pid", "owner", "nSubmit", "tag"});
}

// A bare number is milliseconds or MiB, and "m" in a time is milliseconds too.
Limits limits_in(const Setting& map, Limits limits) {
  if (const auto time = map.find("time")) {
    limits.time = time->parse([](const std::string& text) {
      if (text.empty() || is_digit(text.back())) return parse_duration(text + "ms");
      return parse_duration(lowercase(text).ends_with('m') ? text + 's' : text);
    });
  }
  if (const auto memory = map.find("memory")) limits.memory = memory->parse(parse_size);
  return limits;
}

// To Hydro, a score of 0 is none.
std::optional<double> score_in(const Setting& map) {
  const double score = map.find("score") ? map.at("score").number() : 0;
  if (score < 0) map.at("score").reject("it cannot be negative");
  return score > 0 ? std::optional(score) : std::nullopt;
}

struct HydroCase {
  TestFiles files;
  Limits limits;
  std::optional<double> score{};
};

struct HydroSubtask {
  std::string id;
  std::string type;
  Limits limits;
  std::optional<double> score{};
  Words needs{};
  std::vector<HydroCase> cases{};
};

// The 2 of "a2-1.in" or "2_1.in".
std::optional<std::string> subtask_in_name(const std::string& input) {
  const std::string stem = fs::path(input).stem();
  const size_t dash = stem.find_last_not_of("0123456789");
  if (dash == std::string::npos || dash == 0 || dash + 1 == stem.size() ||
      (stem[dash] != '-' && stem[dash] != '_') || !is_digit(stem[dash - 1]))
    return std::nullopt;
  const size_t start = stem.find_last_not_of("0123456789", dash - 1) + 1;
  return std::to_string(std::atoll(stem.c_str() + start));
}

class HydroReader {
 public:
  HydroReader(Problem& problem, fs::path data, const Setting& config)
      : problem_(problem), data_(std::move(data)), config_(config) {}

  void read() {
    config_.allow_only(hydro_keys());
    read_kind();
    read_tools();
    problem_.limits = limits_in(config_, {.time = 1s});
    problem_.tests = tests_under(data_);
    if (const auto name = config_.find("filename")) {
      problem_.input_file = fs::path(name->text() + ".in").filename();
      problem_.output_file = fs::path(name->text() + ".out").filename();
    }
    if (config_.find("cases")) {
      subtasks_ = {{"1", "sum", problem_.limits}};
      read_cases(config_, subtasks_[0]);
    } else if (const auto subtasks = config_.find("subtasks")) {
      for (const Setting& each : subtasks->items()) read_subtask(each);
    }
    if (std::ranges::all_of(subtasks_, [](const HydroSubtask& each) { return each.cases.empty(); }))
      take_cases_from_names();
    std::ranges::stable_sort(subtasks_, natural_less, &HydroSubtask::id);
    make_groups();
  }

 private:
  void read_kind() const {
    const std::string type = config_.text_at("type", "default");
    if (type != "default" && type != "interactive")
      config_.at("type").refuse(fmt::format("Hydro's '{}' problems", type));
    if (const auto passes = config_.find("multi_pass"); passes && passes->number() > 1)
      passes->refuse("Hydro's multi-pass problems");
    for (const char* key : {"time_limit_rate", "memory_limit_rate"}) {
      if (config_.find(key) && !config_.at(key).entries().empty())
        config_.at(key).refuse("limits that depend on the language");
    }
    if (const auto redirect = config_.find("redirect")) redirect->refuse("Hydro's redirects");
  }

  Tool tool_at(const std::string& key, Convention convention) const {
    const Setting setting = config_.at(key);
    const Setting name = setting.is_map() ? setting.at("file") : setting;
    if (!contains(name.text(), ".")) name.refuse("the checkers that come with Hydro");
    return {{.path = file_named(name), .package = data_}, convention};
  }

  fs::path file_named(const Setting& name) const {
    return name.parse([&](const std::string& text) { return existing_file_within(data_, text); });
  }

  void read_tools() {
    static const std::map<std::string, Convention> conventions = {
        {"testlib", Convention::hydro}, {"lemon", Convention::lemon}, {"kattis", Convention::icpc}};
    const std::string type = config_.text_at("checker_type", "default");
    problem_.comparison.spacing = Comparison::Spacing::trailing;
    if (config_.text_at("type") == "interactive") {
      problem_.interactor = tool_at("interactor", Convention::hydro);
    } else if (conventions.contains(type)) {
      problem_.checkers = {tool_at("checker", conventions.at(type))};
    } else if (type != "default") {
      config_.at("checker_type").refuse(fmt::format("Hydro's '{}' checkers", type));
    }
    if (config_.find("validator"))
      problem_.validators = {tool_at("validator", Convention::testlib)};
    for (const std::string_view key : {"user_extra_files", "judge_extra_files"}) {
      for (const Setting& name :
           config_.find(key) ? config_.at(key).items() : std::vector<Setting>()) {
        const fs::path file = file_named(name);
        if (file.extension() != ".h" && file.extension() != ".hpp")
          name.refuse("extra files other than headers");
        if (key == "user_extra_files") problem_.included.push_back({"", file, file.filename()});
      }
    }
  }

  void read_subtask(const Setting& setting) {
    setting.allow_only({"id", "type", "score", "time", "memory", "if", "cases"});
    HydroSubtask subtask{setting.text_at("id", std::to_string(subtasks_.size() + 1)),
                         setting.text_at("type", "min"), limits_in(setting, problem_.limits),
                         score_in(setting)};
    if (!is_among(subtask.type, Words{"min", "max", "sum"}))
      setting.at("type").reject("expected min, max or sum");
    if (const auto needs = setting.find("if")) subtask.needs = needs->words();
    if (setting.find("cases")) read_cases(setting, subtask);
    subtasks_.push_back(std::move(subtask));
  }

  void read_cases(const Setting& owner, HydroSubtask& subtask) const {
    for (const Setting& each : owner.at("cases").items()) {
      each.allow_only({"id", "input", "output", "score", "time", "memory"});
      const bool has_answer = each.text_at("output", "/dev/null") != "/dev/null";
      subtask.cases.push_back(
          {{file_named(each.at("input")), has_answer ? file_named(each.at("output")) : "/dev/null"},
           limits_in(each, subtask.limits),
           score_in(each)});
    }
  }

  void take_cases_from_names() {
    for (const DeclaredTest& test : problem_.tests.tests) {
      const std::optional<std::string> named = subtask_in_name(test.files()->input);
      auto subtask = std::ranges::find(subtasks_, named.value_or("1"), &HydroSubtask::id);
      if (subtask == subtasks_.end())
        subtask = subtasks_.insert(subtask,
                                   {named.value_or("1"), named ? "min" : "sum", problem_.limits});
      subtask->cases.push_back({*test.files(), subtask->limits});
    }
  }

  template <class Item>
  static std::vector<double> scores_of(const std::vector<Item>& items, double total) {
    std::vector<std::optional<double>> stated(items.size());
    std::ranges::transform(items, stated.begin(), &Item::score);
    return with_rest_shared(stated, total);
  }

  void make_groups() {
    TestList list;
    std::vector<Group> groups;
    const std::vector<double> scores = scores_of(subtasks_, 100);
    for (size_t i = 0; i < subtasks_.size(); ++i) {
      const HydroSubtask& subtask = subtasks_[i];
      Group group = Group::subtask("subtask " + subtask.id, scores[i]);
      if (subtask.cases.empty()) config_.reject(group.name + " has no cases");
      const std::vector<double> shares = scores_of(subtask.cases, scores[i]);
      for (size_t k = 0; k < shares.size(); ++k) {
        const auto& [files, limits, stated] = subtask.cases[k];
        const double points = subtask.type == "sum" ? shares[k] : stated.value_or(scores[i]);
        const bool counts_marks =
            !problem_.checkers.empty() && problem_.checkers[0].convention == Convention::lemon;
        const fs::path name = fs::path(files.input).lexically_relative(data_).replace_extension();
        group.tests.push_back(
            {list.add(name, files, limits, counts_marks ? std::optional(points) : std::nullopt),
             subtask.type == "min" ? std::min(points, scores[i]) : points});
      }
      if (subtask.type == "sum") group = Group::sum_of(group.name, group.tests);
      if (subtask.type == "max") group.aggregation = Group::Aggregation::greatest;
      group.rounds_points_down = true;
      group.score_file = Group::ScoreFile::ignored;
      for (const std::string& id : subtask.needs) {
        if (std::ranges::count(groups, "subtask " + id, &Group::name) == 0)
          config_.reject(fmt::format("{} needs {}, which is no earlier subtask", group.name, id));
        group.prerequisites.push_back("subtask " + id);
      }
      groups.push_back(std::move(group));
    }
    list.give_to(problem_, std::move(groups));
  }

  Problem& problem_;
  fs::path data_;
  Setting config_;
  std::vector<HydroSubtask> subtasks_;
};

}  // namespace

bool is_hydro_problem(const fs::path& folder) {
  return is_hydro_export(folder) ||
         (!fs::exists(folder / "problem.yaml") && hydro_config_in(folder));
}

Problem load_hydro_problem(const fs::path& folder) {
  Problem problem = Problem::named(folder.filename(), folder);
  const bool is_export = is_hydro_export(folder);
  const fs::path data = is_export ? folder / "testdata" : folder;
  if (is_export)
    problem.title = Setting::load(folder / "problem.yaml").text_at("title", problem.name);
  for (const char* name : {"problem_zh.md", "problem_en.md", "problem.md"}) {
    if (fs::exists(folder / name)) problem.statement = {folder / name};
  }
  const fs::path file = hydro_config_in(data).value_or(data / "config.yaml");
  HydroReader(problem, data, fs::exists(file) ? Setting::load(file) : Setting::of_text("", file))
      .read();
  find_solution_beside_data(problem);
  return problem;
}

}  // namespace wavefront
