#include "judge/authoring/companion.h"

#include <nlohmann/json.hpp>

#include "judge/authoring/scaffold.h"
#include "judge/base/settings.h"
#include "judge/program/config.h"

namespace wavefront {
namespace {

using Json = nlohmann::json;

std::string named_file(const Json& message, const char* stream) {
  const Json description = message.value(stream, Json::object());
  // An input that is found by a pattern is one to download, as at the Hacker Cup. The solution then
  // runs on the contestant's machine, and the output's name is only a suggestion.
  const bool is_downloaded = message.value("input", Json::object()).value("type", "") == "regex";
  if (is_downloaded || description.value("type", "") != "file") return "";
  return fs::path(description.value("fileName", "")).filename();
}

NewProblem problem_in(const Json& message) {
  NewProblem problem{.title = printable_line(message.at("name").get<std::string>()),
                     .url = printable_line(message.value("url", "")),
                     .input_file = named_file(message, "input"),
                     .output_file = named_file(message, "output"),
                     .interactive = message.value("interactive", false)};
  // Some sites give no limit, which arrives as null or 0.
  const auto limit = [&](const char* key) {
    return message.contains(key) && !message[key].is_null() ? message[key].get<double>() : 0;
  };
  if (limit("timeLimit") > 0)
    problem.limits.time = parse_duration(fmt::format("{}ms", limit("timeLimit")));
  if (limit("memoryLimit") >= 1)
    problem.limits.memory = parse_size(fmt::format("{}M", limit("memoryLimit")));
  for (const Json& test : message.at("tests"))
    problem.tests.push_back({test.at("input"), test.at("output")});
  return problem;
}

bool holds(const fs::path& folder, const NewProblem& problem) {
  try {
    const Setting file = Setting::load(folder / "problem.yaml");
    const auto text_of = [&](const char* key) { return file.find(key) ? file.at(key).text() : ""; };
    return text_of("url") == problem.url &&
           (text_of("title").empty() || text_of("title") == trim(problem.title));
  } catch (const Error&) {
    return false;
  }
}

}  // namespace

Importer::Importer(std::string language) : language_(std::move(language)) { config(); }

Importer::Receipt Importer::take(const std::string& json) {
  try {
    const Json message = Json::parse(json);
    NewProblem problem = problem_in(message);
    problem.language = language_;
    const Json batch = message.value("batch", Json::object());
    const int batch_size = batch.value("size", 1);
    const std::string batch_id = batch.value("id", "");

    const fs::path parent = batch_size > 1 ? plain_name(message.value("group", ""), "contest") : "";
    const Layout wanted =
        layout_from_url(problem.url, problem.title)
            .value_or(Layout::within(parent / plain_name(problem.title, "problem")));
    Layout layout = wanted;
    for (int number = 2;
         fs::exists(fs::symlink_status(layout.folder)) && !holds(layout.folder, problem); ++number)
      layout = wanted.numbered(number);
    for (fs::path above = layout.folder.parent_path(); !above.empty();
         above = above.parent_path()) {
      if (fs::is_symlink(above))
        fail("{} is a link, which could lead out of this folder", above.string());
    }
    std::string note = fmt::format("{} is here already; left as it is", layout.folder.string());
    if (complete_problem(layout.folder, problem)) {
      note = fmt::format("{} is here already; added {}", layout.folder.string(),
                         count_of(problem.tests.size(), "sample"));
    } else if (!fs::exists(layout.folder)) {
      note =
          fmt::format("{}: {}, {}, {}{}", start_problem(layout, problem).string(),
                      count_of(problem.tests.size(), "sample"),
                      format_duration(problem.limits.time), format_size(problem.limits.memory),
                      problem.interactive
                          ? "; interactive, so play it with 'judge try', or write an interactor.cpp"
                          : "");
    }
    return {note, ++received_[batch_id] >= batch_size};
  } catch (const Json::exception& error) {
    fail("not a problem from Competitive Companion: {}", excerpt(error.what(), 1));
  }
}

}  // namespace wavefront
