#include "judge/base/hash.h"
#include "judge/cli/commands.h"
#include "judge/cli/request.h"
#include "judge/cli/selection.h"
#include "judge/formats/archive.h"
#include "judge/formats/format.h"
#include "judge/grading/encoding.h"
#include "judge/report/data_reports.h"
#include "judge/report/html_report.h"
#include "judge/report/ranking_report.h"
#include "judge/report/wording.h"

namespace wavefront {
namespace {

ClassFolders folders_of(const GradeOptions& options) {
  const auto folder = [](const std::string& given, const fs::path& usual) {
    fs::path path = given.empty() ? usual : through_archive(given);
    if (!given.empty() && !fs::is_directory(path)) fail("there is no folder named '{}'", given);
    return path;
  };
  // A .cdf lies beside data/.
  fs::path usual_root = full_path(".");
  if (!options.problems.empty() && !options.contestants.empty()) {
    usual_root = folder(options.problems, "");
    if (usual_root.filename() == "data") usual_root = usual_root.parent_path();
  }
  const fs::path root = folder(options.folder, usual_root);
  ClassFolders folders{root, folder(options.problems, root / "data"),
                       folder(options.contestants, root / "source")};
  if (!fs::is_directory(folders.contestants))
    fail("there is no {}, which should hold a folder for each contestant; or give --contestants",
         display_path(folders.contestants));
  return folders;
}

// Rules that are passed over would give a whole class wrong scores.
void apply_options(Problem& problem, const GradeOptions& options) {
  RuleValues rules = options.rules;
  for (auto& [key, value] : rules) {
    if (value) value = replace_all(*value, "{problem}", problem.name);
  }
  problem = with_rules(std::move(problem), rules);
  add_saved_flags(problem, header_flags(options));
  for (const Note& note : notes_of({"", problem, std::nullopt, {}, true})) {
    const bool is_loose = format_of(problem.folder) == nullptr;
    if (is_loose && ((note.kind == Note::Kind::unused_tools && problem.checkers.empty() &&
                      !problem.interactor) ||
                     (note.kind == Note::Kind::foreign_settings && !value_of(rules, "time_limit"))))
      fail("{}; a problem.yaml in its folder, even an empty one, lets it be judged",
           describe(note));
    tell_user("note: " + describe(note));
  }
}

std::string title_of(const ClassFolders& folders, const std::string& encoding) {
  const fs::path shown = full_path(display_path(folders.root));
  return printable_line(
      decoded_name(fs::is_directory(shown) ? shown.filename() : shown.stem(), encoding));
}

std::string id_of_class(const std::string& rules, const std::vector<Task>& tasks,
                        const std::vector<Contestant>& contestants) {
  Fingerprint id;
  id.add(rules);
  for (const Task& task : tasks) id.add(task.name);
  for (const Contestant& contestant : contestants) id.add(contestant.name);
  return id.hex();
}

Sheet judge_class(const GradeOptions& options) {
  const Shard shard = parse_shard(options.shard);
  if (!options.encoding.empty())
    about("--encoding", [&] { require_known_encoding(options.encoding); });
  with_rules(Problem::named("", ""), options.rules);  // A bad option is no one problem's fault.
  const ClassFolders folders = folders_of(options);
  std::vector<fs::path> strays;
  const std::vector<Contestant> all = contestants_in(folders.contestants, options.encoding, strays);
  if (all.empty()) fail("{} has no folder for any contestant", display_path(folders.contestants));
  const std::vector<Task> tasks = tasks_of_class(
      folders, all, options.encoding, [&](Problem& problem) { apply_options(problem, options); });
  if (tasks.empty())
    fail("{} has no folder or .zip for any problem", display_path(folders.problems));
  if (!strays.empty())
    tell_user("note: " + describe(Note{Note::Kind::files_among_contestants, strays}));
  if (const std::vector<fs::path> files = files_among_problems(folders); !files.empty())
    tell_user("note: " + describe(Note{Note::Kind::files_among_problems, files}));
  if (options.encoding.empty() && std::ranges::any_of(all, [](const Contestant& each) {
        return !is_utf8(each.folder.filename().native());
      }))
    tell_user("note: some names are not UTF-8; if they are Chinese, give --encoding gbk");

  std::vector<Contestant> chosen;
  for (size_t i = 0; i < all.size(); ++i) {
    if (shard.has(i)) chosen.push_back(all[i]);
  }
  StatusLine status;
  Schedule schedule = schedule_of(options, status);
  schedule.remembering = remembering(options.fresh);
  Sheet sheet{title_of(folders, options.encoding),
              std::vector<SolutionRow>(chosen.size() * tasks.size()),
              fmt::format("{}/{}", shard.index, shard.count)};
  const std::string rules =
      ClassRun{folders, tasks, chosen, options.encoding, split_words(options.cxxflags), schedule}
          .run([&](const ClassRun::Outcome& outcome) {
            sheet.rows[outcome.contestant * tasks.size() + outcome.task] = row_of(outcome);
          });
  sheet.class_id = id_of_class(rules, tasks, all);
  return sheet;
}

Sheet merge_parts(const Words& files) {
  Sheet whole;
  std::set<size_t> seen;
  size_t count = 0;
  for (const std::string& file : files) {
    Sheet part = read_json(file);
    const Shard shard = about(file, [&] { return parse_shard(part.shard); });
    if (seen.empty()) {
      whole = {part.title, {}, "1/1", part.class_id};
      count = shard.count;
    }
    if (part.class_id != whole.class_id || shard.count != count)
      fail("{} and {} are not parts of one grading: the contestants, the tests or the rules differ",
           files[0], file);
    if (!seen.insert(shard.index).second) fail("shard {} is given twice", part.shard);
    std::ranges::move(part.rows, std::back_inserter(whole.rows));
  }
  for (size_t index = 1; index <= count; ++index) {
    if (!seen.contains(index)) fail("shard {}/{} is missing", index, count);
  }
  if (const Ranking ranking(whole);
      whole.rows.size() != ranking.standings.size() * ranking.problems.size())
    fail("the parts have been changed: not everyone has one result for each problem");
  return whole;
}

// Two names may differ only in what a file's name cannot have, here or on the teacher's own disk.
std::string page_name(const std::string& contestant) {
  std::string name = contestant;
  std::ranges::replace_if(
      name,
      [](char byte) {
        return std::string_view("/\\:*?\"<>|").find(byte) != std::string_view::npos;
      },
      '_');
  if (name.size() > 200) name = "contestant";
  return name + (name == contestant ? "" : '-' + Fingerprint().add(contestant).hex().substr(0, 8)) +
         ".html";
}

void write_pages(const fs::path& folder, const Sheet& sheet, const Ranking& ranking) {
  make_folders(folder);
  for (const Standing& standing : ranking.standings) {
    Destination(folder / page_name(standing.name), xml_seal).write([&](const TextSink& sink) {
      sink(contestant_page(sheet, standing));
    });
  }
}

std::string summary_of(const Sheet& sheet, const Ranking& ranking) {
  size_t runs = 0;
  size_t remembered = 0;
  for (const SolutionRow& row : sheet.rows) {
    runs += row.was_built() ? row.tests.size() : 0;
    remembered += std::ranges::count(row.tests, true, &TestRow::is_remembered);
  }
  return fmt::format("Graded {} on {}: {}{}\n", count_of(ranking.standings.size(), "contestant"),
                     count_of(ranking.problems.size(), "problem"), count_of(runs, "test result"),
                     remembered == 0 ? "" : fmt::format(", {} of them remembered", remembered));
}

}  // namespace

ExitStatus grade_command(const GradeOptions& options) {
  require_different_files({{"--csv", options.csv},
                           {"--html", options.html},
                           {"--json", options.json},
                           {"--pages", options.pages}});
  const Destination csv(options.csv, no_seal);
  const Destination html(options.html, xml_seal);
  const Destination json(options.json, json_seal);
  if (fs::exists(options.pages) && !fs::is_directory(options.pages))
    fail("--pages: {} is not a folder", options.pages);

  const Sheet sheet = options.parts.empty() ? judge_class(options) : merge_parts(options.parts);
  const Ranking ranking(sheet);
  const Terminal terminal(is_among("-", Words{options.csv, options.html, options.json})
                              ? STDERR_FILENO
                              : STDOUT_FILENO);
  terminal.print(ranking_report(terminal, ranking) + summary_of(sheet, ranking));
  json.write([&](const TextSink& sink) { write_json(sheet, {}, sink); });
  csv.write([&](const TextSink& sink) { sink(ranking_csv(ranking)); });
  html.write([&](const TextSink& sink) { sink(scoreboard_page(sheet, ranking)); });
  if (!options.pages.empty()) write_pages(options.pages, sheet, ranking);
  return std::ranges::any_of(ranking.standings, &Standing::is_incomplete) ? could_not_judge
                                                                          : all_accepted;
}

}  // namespace wavefront
