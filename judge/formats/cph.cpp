#include "judge/formats/cph.h"

#include "judge/base/hash.h"
#include "judge/base/settings.h"
#include "judge/formats/archive.h"

namespace wavefront {
namespace {

// The hash is of the source's whole path, which changes when its folder is moved.
std::optional<fs::path> newest_saved_for(const fs::path& source) {
  const std::string start = fmt::format(".{}_", source.filename().native());
  std::optional<fs::path> newest;
  std::error_code none;
  for (const fs::directory_entry& entry :
       fs::directory_iterator(source.parent_path() / ".cph", none)) {
    const fs::path& file = entry.path();
    const std::string stem = file.stem();
    if (file.extension() != ".prob" || !stem.starts_with(start) || stem.size() != start.size() + 32)
      continue;
    if (!newest || fs::last_write_time(file) > fs::last_write_time(*newest)) newest = file;
  }
  return newest;
}

}  // namespace

std::optional<Problem> load_cph_problem(const fs::path& source) {
  const std::optional<fs::path> file = newest_saved_for(source);
  if (!file) return std::nullopt;
  const std::string text = read_file(*file);
  const Setting saved = Setting::of_text(text, *file);
  if (saved.text_at("interactive") == "true")
    saved.at("interactive").refuse("CPH's interactive problems");
  if (!saved.text_at("customCheckerPath").empty())
    saved.at("customCheckerPath").refuse("CPH's checkers");

  Problem problem = Problem::named(source.stem(), source.parent_path());
  problem.settings_file = *file;
  if (saved.text_at("timeLimit", "0") != "0")
    problem.limits.time = saved.at("timeLimit").parse([](const std::string& time) {
      return parse_duration(time + "ms");
    });
  if (saved.text_at("memoryLimit", "0") != "0")
    problem.limits.memory = saved.at("memoryLimit").parse(parse_size);

  const std::vector<Setting> listed = saved.at("tests").items();
  const fs::path folder =
      kept_in_cache(Fingerprint().add("cph").add(text).hex(), [&](const fs::path& into) {
        for (size_t i = 0; i < listed.size(); ++i) {
          write_file(into / fmt::format("{}.in", i + 1), listed[i].at("input").untrimmed_text());
          write_file(into / fmt::format("{}.ans", i + 1), listed[i].at("output").untrimmed_text());
        }
      });
  std::vector<DeclaredTest> tests;
  for (size_t i = 1; i <= listed.size(); ++i) {
    const std::string base = folder / std::to_string(i);
    tests.push_back({fmt::format("cph/{}", i), TestFiles{base + ".in", base + ".ans"}});
  }
  problem.tests = TestSet::pass_fail(std::move(tests), {file->parent_path()});
  return problem;
}

}  // namespace wavefront
