#include "judge/formats/test_list.h"

#include <cmath>

namespace wavefront {

fs::path file_within(const fs::path& folder, const std::string& name) {
  fs::path path = (folder / replace_all(name, "\\", "/")).lexically_normal();
  if (name.empty() || !is_within(path.native(), folder.native()))
    fail("'{}' is not a file within {}", name, display_path(folder));
  return path;
}

fs::path existing_file_within(const fs::path& folder, const std::string& name) {
  fs::path path = file_within(folder, name);
  if (!fs::exists(path)) fail("there is no {}", display_path(path));
  return path;
}

size_t TestList::add(const std::string& name, const TestFiles& files, const Limits& limits,
                     std::optional<double> full_marks) {
  size_t namesakes = 0;
  for (auto [each, end] = by_name_.equal_range(name); each != end; ++each, ++namesakes) {
    const Entry& entry = entries_[each->second];
    if (entry.files.input == files.input && entry.files.answer == files.answer &&
        entry.limits == limits && entry.full_marks == full_marks)
      return each->second;
  }
  by_name_.emplace(name, entries_.size());
  entries_.push_back({namesakes == 0 ? name : fmt::format("{}#{}", name, namesakes + 1), files,
                      limits, full_marks});
  return entries_.size() - 1;
}

void TestList::give_to(Problem& problem, std::vector<Group> groups) const {
  if (entries_.empty()) return;
  Limits& most = problem.limits = entries_[0].limits;
  for (const Entry& entry : entries_) {
    most.time = std::max(most.time, entry.limits.time);
    most.memory = std::max(most.memory, entry.limits.memory);
  }
  std::vector<DeclaredTest> tests;
  for (const auto& [name, files, limits, full_marks] : entries_) {
    auto settings = std::make_shared<TestSettings>();
    settings->time_share = to_seconds(limits.time) / to_seconds(most.time);
    settings->memory_share = static_cast<double>(limits.memory) / static_cast<double>(most.memory);
    settings->full_marks = full_marks;
    tests.push_back({name, files, std::move(settings)});
  }
  const TestSet found = std::move(problem.tests);
  problem.tests =
      TestSet::pass_fail(std::move(tests), found.private_paths ? *found.private_paths : Words{});
  problem.tests.score_by(Group::sum_of(std::move(groups)));
  problem.takes_new_tests = false;

  std::set<std::string_view> listed;
  for (const Entry& entry : entries_) listed.insert(entry.files.input);
  for (const DeclaredTest& test : found.tests) {
    if (!listed.contains(test.files()->input))
      add_note(problem.notes, Note::Kind::unlisted_tests, test.files()->input);
  }
}

std::vector<double> with_rest_shared(const std::vector<std::optional<double>>& stated,
                                     double total) {
  for (const std::optional<double>& points : stated) total -= points.value_or(0);
  auto rest = static_cast<int64_t>(std::max(total, 0.0));
  int64_t takers = std::ranges::count(stated, std::optional<double>());
  std::vector<double> all;
  for (const std::optional<double>& points : stated) {
    const int64_t share = points ? 0 : rest / takers--;
    rest -= share;
    all.push_back(points.value_or(share));
  }
  return all;
}

}  // namespace wavefront
