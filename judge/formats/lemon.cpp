#include "judge/formats/lemon.h"

#include <cmath>

#include "judge/formats/test_list.h"

namespace wavefront {
namespace {

enum class TaskType { traditional, answers_only, interaction };
enum class ComparisonMode {
  line_by_line,
  ignore_spaces,
  external_tool,
  real_numbers,
  lemon_checker,
  testlib_checker
};

constexpr std::string_view dependence_mark = "_lemon_SUbtaskDEPENDENCE_fLAg";

fs::path data_file(const Setting& name, const fs::path& data) {
  return name.parse([&](const std::string& text) { return existing_file_within(data, text); });
}

// LemonLime runs an executable, which may be one for Windows. Its source often lies beside it.
Source checker_in(const Setting& name, const fs::path& data) {
  const fs::path program =
      name.parse([&](const std::string& text) { return file_within(data, text); });
  if (is_native_program(program)) return {program};
  for (const char* extension : {".cpp", ".cc", ".c", ".py", ".pas", ".sh"}) {
    if (const fs::path source = fs::path(program).replace_extension(extension); fs::exists(source))
      return {source};
  }
  name.reject(
      fmt::format("{} is no program for Linux; put its source beside it, under the same name",
                  display_path(program)));
}

void read_comparison(Problem& problem, const Setting& task, const fs::path& data) {
  const Setting mode = task.at("comparisonMode");
  switch (static_cast<ComparisonMode>(std::atoi(mode.text().c_str()))) {
    case ComparisonMode::line_by_line:
      problem.comparison.spacing = Comparison::Spacing::exact_lines;
      return;
    case ComparisonMode::ignore_spaces:
      problem.comparison.spacing = Comparison::Spacing::within_lines;
      return;
    case ComparisonMode::real_numbers:
      problem.comparison.absolute_tolerance = problem.comparison.relative_tolerance =
          std::pow(10, -task.at("realPrecision").number());
      return;
    case ComparisonMode::lemon_checker:
      problem.checkers = {{checker_in(task.at("specialJudge"), data), Convention::lemon}};
      return;
    case ComparisonMode::testlib_checker:
      problem.checkers = {{checker_in(task.at("specialJudge"), data), Convention::testlib}};
      return;
    case ComparisonMode::external_tool:
      break;
  }
  mode.refuse("LemonLime's comparison by an external tool");
}

void read_task_type(Problem& problem, const Setting& task, const fs::path& data) {
  const auto type = static_cast<TaskType>(std::atoi(task.text_at("taskType").c_str()));
  if (type == TaskType::interaction) {
    problem.included = {{"cpp", data_file(task.at("interactor"), data),
                         fs::path(task.at("interactorName").text()).filename()},
                        {"cpp", data_file(task.at("grader"), data), "__grader.cpp"}};
  } else if (type != TaskType::traditional) {
    task.at("taskType").refuse("LemonLime's answers-only and communication tasks");
  }
  if (task.text_at("standardInputCheck") != "true")
    problem.input_file = fs::path(task.at("inputFileName").text()).filename();
  if (task.text_at("standardOutputCheck") != "true")
    problem.output_file = fs::path(task.at("outputFileName").text()).filename();
}

// LemonLime calls a subtask a test case.
Group subtask_in(const Setting& test_case, size_t number, const Problem& problem,
                 const fs::path& data, TestList& list) {
  Group group = Group::subtask(fmt::format("case {}", number), test_case.at("fullScore").number());
  group.rounds_points_down = group.is_capped_by_prerequisites = true;
  const Limits limits{test_case.at("timeLimit").parse([](const std::string& text) {
                        return parse_duration(text + "ms");
                      }),
                      test_case.at("memoryLimit").parse(parse_size)};
  const bool counts_marks =
      !problem.checkers.empty() && problem.checkers[0].convention == Convention::lemon;
  const std::vector<Setting> answers = test_case.at("outputFiles").items();
  for (const Setting& input : test_case.at("inputFiles").items()) {
    if (input.text().ends_with(dependence_mark)) {
      const auto needed = static_cast<size_t>(std::atoi(input.text().c_str()));
      if (needed < 1 || needed >= number)
        input.reject(fmt::format("case {} depends on no earlier one", number));
      group.prerequisites.push_back(fmt::format("case {}", needed));
      continue;
    }
    if (group.tests.size() == answers.size()) input.reject(input.text() + " has no output file");
    const TestFiles files{data_file(input, data), data_file(answers[group.tests.size()], data)};
    group.tests.push_back({list.add(fs::path(files.input).stem(), files, limits,
                                    counts_marks ? std::optional(group.max_score) : std::nullopt),
                           group.max_score});
  }
  if (group.tests.empty()) test_case.reject(group.name + " has no tests");
  return group;
}

}  // namespace

std::vector<Setting> lemon_tasks(const fs::path& cdf) {
  const std::string text = read_file(cdf);
  if (!trim(replace_all(text.substr(0, 100), byte_order_mark, "")).starts_with('{'))
    fail<Unsupported>("{} is not JSON; open it in a current LemonLime and save it",
                      display_path(cdf));
  return Setting::of_text(text, cdf).at("tasks").items();
}

std::string lemon_source_name(const Setting& task) { return task.at("sourceFileName").text(); }

Problem load_lemon_task(const Setting& task, const fs::path& data) {
  Problem problem = Problem::named(lemon_source_name(task), data);
  problem.title = task.text_at("problemTitle", problem.name);
  read_task_type(problem, task, data);
  read_comparison(problem, task, data);
  TestList list;
  std::vector<Group> groups;
  for (const Setting& test_case : task.at("testCases").items())
    groups.push_back(subtask_in(test_case, groups.size() + 1, problem, data, list));
  list.give_to(problem, std::move(groups));
  return problem;
}

}  // namespace wavefront
