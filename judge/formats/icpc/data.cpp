#include "judge/formats/icpc/data.h"

#include "judge/formats/icpc/generators_yaml.h"
#include "judge/formats/icpc/scoring.h"

#include <algorithm>

namespace wavefront {
namespace {

Comparison default_validator(const Words& flags) {
  const Words known = {"case_sensitive", "space_change_sensitive", "float_tolerance",
                       "float_absolute_tolerance", "float_relative_tolerance"};
  Comparison rules{.ignore_case = true};
  for (size_t i = 0; i < flags.size(); ++i) {
    const std::string& flag = flags[i];
    if (std::ranges::count(known, flag) == 0) {
      fail("the default validator has no argument '{}'{}", flag, suggest(flag, known));
    }
    if (flag == "case_sensitive") {
      rules.ignore_case = false;
    } else if (flag == "space_change_sensitive") {
      rules.spacing = Comparison::Spacing::exact;
    } else {
      if (++i == flags.size()) fail("{} needs a number after it", flag);
      const double tolerance = parse_number(flags[i]);
      if (tolerance < 0) fail("{} cannot be negative", flag);
      if (flag != "float_relative_tolerance") rules.absolute_tolerance = tolerance;
      if (flag != "float_absolute_tolerance") rules.relative_tolerance = tolerance;
    }
  }
  return rules;
}

// Tests and groups are in the lexicographic order of this.
std::string_view name_in_package(const FolderEntry& entry) {
  return std::string_view(entry.name).substr(0, entry.is_folder ? SIZE_MAX : entry.name.rfind('.'));
}

void note_stray_data(Problem& problem) {
  // The last ones are BAPCtools' own.
  const Words known = {"sample",       "secret",         "invalid_input",     "invalid_output",
                       "valid_output", "invalid_answer", "testing_tool_test", "fuzz"};
  const fs::path data = problem.folder / "data";
  for (const auto& [name, is_folder] : list_folder(data)) {
    if (is_folder ? std::ranges::count(known, name) == 0 : name.ends_with(".in"))
      add_note(problem.notes, Note::Kind::unsearched_folders, data / name);
  }
}

std::optional<PlannedData> plan_if_ungenerated(Problem& problem) {
  const fs::path recipes = problem.folder / "generators/generators.yaml";
  const auto is_input = [](const fs::path& file) { return file.extension() == ".in"; };
  if (!fs::exists(recipes) ||
      std::ranges::any_of(files_under(problem.folder / "data/secret"), is_input))
    return std::nullopt;
  try {
    return plan_data(problem);
  } catch (const Unsupported&) {
    add_note(problem.notes, Note::Kind::ungenerated_data, recipes);
    return std::nullopt;
  }
}

class DataReader {
 public:
  DataReader(Problem& problem, fs::path data, const std::optional<Setting>& validator_flags)
      : constants_(problem.constants),
        has_grader_(problem.grader.has_value()),
        uses_default_validator_(problem.checkers.empty() && !problem.interactor),
        data_(std::move(data)),
        notes_(problem.notes) {
    TestSettings settings;
    settings.interactor_needs_answer = true;
    settings.answer_is_an_output = false;
    if (uses_default_validator_) settings.comparison = default_validator({});
    if (validator_flags) {
      set_checker_arguments(settings, *validator_flags);
      common_flags_ = settings.checker_arguments;
    }
    root_ = configured_group(std::make_shared<TestSettings>(settings), data_);
    problem.usual_settings = configured_group(root_, data_ / "secret");
    problem.comparison = problem.usual_settings->comparison.value_or(default_validator({}));
  }

  std::vector<Test> tests_in(const std::string& group) {
    std::vector<Test> tests;
    walk_.visit(data_ / group, [&] { collect(group, root_, tests); });
    return tests;
  }

 private:
  void collect(const std::string& group, SharedSettings settings, std::vector<Test>& tests) {
    const fs::path folder = data_ / group;
    settings = configured_group(settings, folder);
    std::vector<FolderEntry> entries = list_folder(folder);
    std::ranges::sort(entries, {}, name_in_package);
    for (const FolderEntry& entry : entries) {
      const std::string& file = entry.name;
      if (file.starts_with('-') || file.ends_with(".files")) continue;
      const std::string name = fmt::format("{}/{}", group, name_in_package(entry));
      if (entry.is_folder) {
        walk_.visit(data_ / name, [&] { collect(name, settings, tests); });
      } else if (file.ends_with(".in")) {
        tests.push_back(test_named(name, settings));
      } else if (file.ends_with(".ans") && !fs::is_symlink(data_ / (name + ".in")) &&
                 !fs::exists(data_ / (name + ".in"))) {
        add_note(notes_, Note::Kind::answers_without_input, folder / file);
      }
    }
  }

  SharedSettings configured_group(SharedSettings settings, const fs::path& folder) const {
    if (access(folder.c_str(), R_OK | X_OK) != 0 && errno == EACCES)
      fail_errno("cannot read the folder {}", display_path(folder));
    for (const std::string name : {"testdata", "test_group"}) {
      if (const fs::path misspelt = folder / (name + ".yml"); fs::exists(misspelt)) {
        fail("{} would be ignored; name it {}.yaml", display_path(misspelt), name);
      }
      settings = configured(settings, folder / (name + ".yaml"));
    }
    return settings;
  }

  Test test_named(const std::string& name, const SharedSettings& inherited) const {
    const std::string base = data_ / name;
    Test test{name, base + ".in", base + ".ans", configured(inherited, base + ".yaml")};
    // An answer file may be mere notes for the checker, unless it is shown as a sample.
    const bool is_shown = name.starts_with("sample/") && !fs::exists(base + ".ans.statement") &&
                          !fs::exists(base + ".out");
    const bool has_files = fs::is_directory(base + ".files");
    if (!is_shown && !has_files) return test;
    TestSettings& own = unshared(test.settings);
    own.answer_is_an_output = is_shown;
    if (has_files) own.files = base + ".files";
    return test;
  }

  SharedSettings configured(const SharedSettings& inherited, const fs::path& file) const {
    const std::optional<Setting> found = package_settings(file, constants_);
    if (!found) return inherited;
    const Setting& yaml = *found;
    yaml.allow_only(split_words(
        "args input_validator_args output_validator_args input_validator_flags "
        "output_validator_flags on_reject grading grader_flags accept_score reject_score range "
        "max_score score_aggregation static_validation_score require_pass static_validator_args "
        "input_visualizer_args output_visualizer_args full_feedback hint description"));
    auto settings = std::make_shared<TestSettings>(*inherited);
    for (const Setting& entry : yaml.entries()) {
      const std::string& key = entry.key();
      if (!yaml.find(key)) continue;
      if (key == "args") settings->arguments = entry.words();
      if (key.starts_with("input_validator_")) set_validator_arguments(*settings, entry);
      if (key.starts_with("output_validator_")) set_checker_arguments(*settings, entry);
      if (key == "grading" && entry.text() == "custom" && !has_grader_)
        entry.reject("that needs a scoring problem, and a program in graders/");
    }
    return settings;
  }

  static void set_validator_arguments(TestSettings& settings, const Setting& setting) {
    settings.validator_arguments.clear();
    if (!setting.is_map()) {
      settings.validator_arguments[""] = setting.words();
    } else if (setting.find("name") && setting.find("flags")) {
      settings.validator_arguments[setting.at("name").text()] = setting.at("flags").words();
    } else {
      for (const Setting& entry : setting.entries()) {
        settings.validator_arguments[entry.key()] = entry.words();
      }
    }
  }

  void set_checker_arguments(TestSettings& settings, const Setting& setting) const {
    settings.checker_arguments = common_flags_;
    const Words own = setting.is_map() ? setting.at("flags").words() : setting.words();
    std::ranges::copy(own, std::back_inserter(settings.checker_arguments));
    try {
      if (uses_default_validator_)
        settings.comparison = default_validator(settings.checker_arguments);
    } catch (const Error& error) {
      setting.reject(error.what());
    }
  }

  const Constants& constants_;
  bool has_grader_;
  bool uses_default_validator_;
  fs::path data_;
  Notes& notes_;
  FolderWalk walk_;
  Words common_flags_;
  SharedSettings root_;
};

}  // namespace

fs::path read_package_data(Problem& problem, const std::optional<Setting>& validator_flags) {
  const std::optional<PlannedData> plan = plan_if_ungenerated(problem);
  if (plan) problem.reference = plan->solution;
  fs::path data = plan ? plan->folder : problem.folder / "data";
  DataReader reader(problem, data, validator_flags);
  std::vector<DeclaredTest> tests;
  for (const char* group : {"sample", "secret"}) {
    for (const Test& test : reader.tests_in(group)) {
      tests.push_back({test.name, TestFiles{test.input, test.answer}, test.settings});
      if (plan && plan->recipes.contains(test.name))
        tests.back().data = plan->recipes.at(test.name);
    }
  }
  problem.tests = TestSet::pass_fail(std::move(tests),
                                     {problem.folder / "data", problem.folder / "generators"});
  note_stray_data(problem);
  problem.invalid_inputs = reader.tests_in("invalid_input");
  for (const bool valid : {true, false}) {
    for (const Test& test : reader.tests_in(valid ? "valid_output" : "invalid_output")) {
      problem.output_examples.push_back(
          {test, fs::path(test.input).replace_extension(".out"), valid});
    }
  }
  return data;
}

std::optional<Words> default_validator_arguments(const Comparison& rules) {
  if (rules.spacing != Comparison::Spacing::any && rules.spacing != Comparison::Spacing::exact)
    return std::nullopt;
  Words flags;
  if (!rules.ignore_case) flags.emplace_back("case_sensitive");
  if (rules.spacing == Comparison::Spacing::exact) flags.emplace_back("space_change_sensitive");
  const auto add = [&](std::string_view kind, const std::optional<double>& tolerance) {
    if (tolerance) flags.push_back(fmt::format("float_{}_tolerance {}", kind, *tolerance));
  };
  add("absolute", rules.absolute_tolerance);
  add("relative", rules.relative_tolerance);
  return flags;
}

}  // namespace wavefront
