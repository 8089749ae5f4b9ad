#include "judge/judging/data_files.h"

#include "judge/base/hash.h"
#include "judge/program/config.h"

namespace wavefront {
namespace {

bool may_be_data(const std::string& path, const Problem& problem) {
  const auto holds = [&](const fs::path& folder) { return is_within(path, folder.native()); };
  const auto is_beside = [&](const std::optional<Source>& source) {
    return source && holds(source->path.parent_path());
  };
  const auto is_beside_tool = [&](const Tool& tool) { return is_beside(tool.source); };
  return holds(problem.folder) || std::ranges::any_of(config().readable, holds) ||
         is_beside(problem.generator) || is_beside(problem.reference) ||
         std::ranges::any_of(problem.validators, is_beside_tool) ||
         std::ranges::any_of(problem.deciding_tools(), is_beside_tool);
}

}  // namespace

DataFiles::DataFiles(const Problem& problem, const Secrets& secrets)
    : problem_(problem), tap_([this, &secrets](const Journal& journal) {
        for (const Event& event : journal.events()) {
          if (event.kind != Event::Kind::read && event.kind != Event::Kind::execute) continue;
          const std::string path = fs::path(event.subject).lexically_normal();
          if (may_be_data(path, problem_) && !secrets.hide(real_path(path))) files_.insert(path);
        }
      }) {}

std::string DataFiles::list() const {
  std::string text;
  for (const fs::path& file : files_) {
    const bool is_own = is_within(file.native(), problem_.folder.native());
    text += fmt::format("{}:{}{}", hash_if_readable(file),
                        (is_own ? file.lexically_relative(problem_.folder) : file).native(), '\0');
  }
  return text;
}

bool DataFiles::are_unchanged(std::string_view list, const Problem& problem) {
  return std::ranges::all_of(split_at(list, {"\0", 1}), [&](const std::string& entry) {
    const size_t colon = entry.find(':');
    return hash_if_readable(problem.folder / entry.substr(colon + 1)) == entry.substr(0, colon);
  });
}

}  // namespace wavefront
