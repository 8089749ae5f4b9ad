#include "judge/formats/luogu.h"

#include "judge/base/settings.h"
#include "judge/formats/loose_tests.h"
#include "judge/formats/problem_folder.h"
#include "judge/formats/test_list.h"

namespace wavefront {
namespace {

struct LuoguCase {
  Limits limits{.time = 1s, .memory = 128 * mib};
  std::optional<double> score{};
  std::string subtask = "0";
};

void amend(LuoguCase& test, const Setting& entry) {
  entry.allow_only({"timeLimit", "memoryLimit", "score", "isPretest", "subtaskId"});
  if (const auto time = entry.find("timeLimit"))
    test.limits.time =
        time->parse([](const std::string& text) { return parse_duration(text + "ms"); });
  if (const auto memory = entry.find("memoryLimit"))
    test.limits.memory =
        memory->parse([](const std::string& text) { return parse_size(text + "K"); });
  if (const auto score = entry.find("score")) {
    test.score = score->number();
    if (test.score < 0) score->reject("it cannot be negative");
  }
  test.subtask = entry.text_at("subtaskId", test.subtask);
}

// A test is known by the name of its input or of its answer.
std::vector<LuoguCase> cases_of(const std::vector<DeclaredTest>& tests, const Setting& config) {
  std::map<std::string, size_t> by_file;
  for (size_t i = 0; i < tests.size(); ++i) {
    for (const fs::path file : {tests[i].files()->input, tests[i].files()->answer})
      by_file[file.filename()] = i;
  }
  std::vector<LuoguCase> cases(tests.size());
  for (const Setting& entry : config.entries()) {
    if (!by_file.contains(entry.key())) entry.reject("no test has such a file");
    amend(cases[by_file[entry.key()]], entry);
  }
  return cases;
}

// The file does not say how a subtask is scored. Setters who bundle tests give each the subtask's
// whole score, so that those of all tests add up to more than 100, and those of the subtasks to
// 100.
bool are_bundled(const std::vector<Group>& subtasks) {
  double total = 0;
  for (const Group& subtask : subtasks) {
    const auto [least, most] = std::ranges::minmax(subtask.tests, {}, &Group::Member::points);
    if (least.points != most.points) return false;
    total += least.points;
  }
  return total == 100;
}

}  // namespace

bool is_luogu_problem(const fs::path& folder) {
  const fs::path file = folder / "config.yml";
  if (fs::exists(folder / "problem.yaml") || access(file.c_str(), R_OK) != 0) return false;
  const std::string text = File::open(file).read(mib);
  return std::ranges::any_of(Words{".in:", ".out:", ".ans:", "subtaskId:", "timeLimit:"},
                             [&](const std::string& sign) { return contains(text, sign); });
}

Problem load_luogu_problem(const fs::path& folder) {
  Problem problem = Problem::named(folder.filename(), folder);
  problem.comparison.spacing = Comparison::Spacing::trailing;
  if (fs::exists(folder / "interactive_lib.cpp"))
    fail<Unsupported>("{}: this judge does not do Luogu's interactive problems",
                      display_path(folder));
  if (fs::exists(folder / "checker.cpp"))
    problem.checkers = {{{.path = folder / "checker.cpp", .package = folder}}};
  problem.tests = tests_under(folder);
  const std::vector<DeclaredTest> tests = problem.tests.tests;
  const std::vector<LuoguCase> cases = cases_of(tests, Setting::load(folder / "config.yml"));

  std::vector<std::optional<double>> stated(cases.size());
  std::ranges::transform(cases, stated.begin(), &LuoguCase::score);
  const std::vector<double> points = with_rest_shared(stated, 100);
  std::map<std::string, std::vector<size_t>, decltype(&natural_less)> subtasks(natural_less);
  for (size_t i = 0; i < cases.size(); ++i) subtasks[cases[i].subtask].push_back(i);

  TestList list;
  std::vector<Group> groups;
  for (const auto& [id, indices] : subtasks) {
    std::vector<Group::Member> members;
    for (const size_t i : indices)
      members.push_back({list.add(tests[i].name, *tests[i].files(), cases[i].limits), points[i]});
    groups.push_back(Group::sum_of("subtask " + id, std::move(members)));
  }
  const bool bundles = are_bundled(groups);
  for (Group& group : groups) {
    if (bundles) {
      const std::vector<Group::Member> members = group.tests;
      group = Group::subtask(group.name, members[0].points);
      group.tests = members;
    }
    group.rounds_points_down = true;
  }
  list.give_to(problem, std::move(groups));
  find_solution_beside_data(problem);
  return problem;
}

}  // namespace wavefront
