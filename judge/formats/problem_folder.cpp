#include "judge/formats/problem_folder.h"

#include <algorithm>

#include "judge/base/settings.h"
#include "judge/formats/loose_tests.h"
#include "judge/formats/own_scoring.h"
#include "judge/formats/suite.h"

#include "judge/problem/rules.h"
#include "judge/program/saved_flags.h"

namespace wavefront {
namespace {

// A program is known by its name, in any language, but not as data, a backup or a compiler's
// output.
class Programs {
 public:
  explicit Programs(const fs::path& folder) {
    const Words other = split_words(
        ".spec .in .out .ans .txt .md .h .hpp .yaml .json .xml .svg .log .bak .orig .old .tmp .o "
        ".exe "
        ".class .pyc");
    for (const auto& [name, is_folder] : list_folder(folder)) {
      const std::string extension = fs::path(name).extension();
      if (is_folder || extension.empty() || !(is_letter(extension.back()) || extension == ".c++") ||
          std::ranges::count(other, extension) > 0)
        continue;
      files_.insert(extension == ".cpp" ? files_.begin() : files_.end(), folder / name);
    }
  }

  std::vector<Tool> all(const std::string& stem) const {
    std::vector<Tool> found;
    for (const fs::path& file : files_) {
      if (file.stem() == stem) found.push_back({{file}});
    }
    return found;
  }
  std::optional<Source> first(const std::string& stem) const {
    const std::vector<Tool> found = all(stem);
    return found.empty() ? std::nullopt : std::optional(found.front().source);
  }
  void claim(const std::string& stem) {
    std::erase_if(files_, [&](const fs::path& file) { return file.stem() == stem; });
  }

 private:
  std::vector<fs::path> files_;
};

void find_solution(Problem& problem, Programs& programs, Words stems) {
  stems.insert(stems.begin(), {problem.name, "solution", "main", "Main"});
  for (const std::string& stem : stems) {
    for (const auto& [source, convention] : programs.all(stem)) {
      if (problem.submissions.empty()) {
        problem.submissions.push_back(accepted_submission(source.path.filename(), source));
      } else {
        add_note(problem.notes, Note::Kind::other_solutions, source.path);
      }
    }
    programs.claim(stem);  // The solution to a problem called "checker" is no checker.
  }
}

void find_programs(Problem& problem, bool with_tools) {
  Programs programs(problem.folder);
  find_solution(problem, programs, {});
  for (const std::string& stem : Words{"input", problem.name}) {
    if (fs::exists(problem.folder / (stem + ".spec")))
      problem.description = problem.folder / (stem + ".spec");
  }
  if (!with_tools) return;
  problem.checkers = programs.all("checker");
  problem.validators = programs.all("validator");
  if (const auto interactor = programs.first("interactor")) problem.interactor = {*interactor};
  problem.generator = programs.first("generator");
  problem.reference = programs.first("reference");
  problem.drawing = programs.first("drawing");
}

// "gen -n 10" runs gen.cpp, or gen in any other language, from the folder or its generators/.
Recipe recipe_of_command(const Setting& command, const fs::path& folder) {
  Words words = command.words();
  if (words.empty()) command.reject("it is empty");
  const fs::path name = words[0];
  words.erase(words.begin());
  for (const fs::path& program : {folder / name, folder / "generators" / name}) {
    std::optional<Source> source = Programs(program.parent_path()).first(program.filename());
    if (!source && fs::is_regular_file(program)) source = {program};
    if (source) return {words, "", Source{full_path(source->path)}};
  }
  command.reject(fmt::format("there is no generator named '{}'", name.native()));
}

Recipe recipe_of_seed(const Setting& entry, const Problem& problem) {
  if (!problem.generator && !problem.description)
    entry.reject("a generated test needs a generator or an input.spec in the problem's folder");
  Recipe recipe{{entry.at("seed").text()}};
  if (entry.find("size") || entry.find("shape"))
    recipe.arguments.push_back(entry.at("size").text());
  if (const auto shape = entry.find("shape")) recipe.arguments.push_back(shape->text());
  return recipe;
}

DeclaredTest generated_test(const Setting& entry, const Problem& problem) {
  const std::string name = "generated/" + entry.key();
  if (!problem.reference) entry.reject("a generated test needs a reference, for its answer");
  if (!entry.is_map()) return {name, recipe_of_command(entry, problem.folder)};
  const std::optional<Setting> command = entry.find("command");
  entry.allow_only(command ? Words{"command", "xxh64"}
                           : Words{"seed", "size", "shape", "xxh64", "command"});
  Recipe recipe =
      command ? recipe_of_command(*command, problem.folder) : recipe_of_seed(entry, problem);
  recipe.input_hash = lowercase(entry.text_at("xxh64"));
  return {name, std::move(recipe)};
}

// All that a folder of solutions holds, but for what they share.
Words solutions_in(const fs::path& problem, const std::string& folder) {
  Words names;
  for (const FolderEntry& entry : list_folder(problem / folder)) {
    const std::string extension = fs::path(entry.name).extension();
    if (extension != ".h" && extension != ".hpp" && extension != ".md" &&
        entry.name != "__pycache__" && !entry.name.ends_with('~'))
      names.push_back(folder + '/' + entry.name);
  }
  return names;
}

void find_other_solutions(Problem& problem) {
  for (const std::string& name : solutions_in(problem.folder, "accepted"))
    problem.submissions.push_back(accepted_submission(name, {problem.folder / name}));
  for (const std::string& name : solutions_in(problem.folder, "wrong")) {
    if (std::ranges::count(problem.submissions, name, &Submission::name) == 0)
      add_note(problem.notes, Note::Kind::undeclared_wrong_solutions, problem.folder / name);
  }
}

void read_settings(Problem& problem, const Setting& file, Convention usual_convention) {
  if (const auto format = file.find("format"); format && format->text() != "1") {
    format->reject("this judge reads format 1; a newer judge may have written the file");
  }
  Words keys = {"format",    "title",  "url",      "online_judges", "submit_as",
                "generated", "wrong",  "cxxflags", "solution",      "attempt_at",
                "points",    "groups", "author",   "license",       "source"};
  for (const Rule& rule : rules()) keys.emplace_back(rule.key);
  file.allow_only(keys);

  for (const Rule& rule : rules()) {
    if (const auto value = file.find(rule.key)) {
      value->parse([&](const std::string& text) { rule.apply(problem, text, problem.folder); });
    }
  }
  if (!file.find("convention")) set_convention(problem, usual_convention);
  if (const auto title = file.find("title")) problem.title = title->text();
  problem.credits = {file.text_at("author"), file.text_at("license"), file.text_at("source")};
  if (const auto variant = file.find("submit_as"))
    problem.submit_as = problem.folder.parent_path() / variant->text();
  if (const auto flags = file.find("cxxflags"))
    problem.cxxflags = read_saved_flags(*flags, problem.folder);
  if (const auto solution = file.find("solution")) {
    const fs::path path = full_path(problem.folder / solution->text());
    problem.submissions = {accepted_submission(display_path(path), {path})};
  }
  const auto entries_of = [&](std::string_view key) {
    return file.find(key) ? file.at(key).entries() : std::vector<Setting>{};
  };
  for (const Setting& entry : entries_of("online_judges")) {
    problem.online_judges[entry.key()] = entry.text();
  }
  for (const Setting& entry : entries_of("generated")) {
    problem.tests.root.tests.push_back({problem.tests.tests.size()});
    problem.tests.tests.push_back(generated_test(entry, problem));
  }
  read_scoring(problem, file);
  for (const Setting& entry : entries_of("wrong")) {
    const std::string name = (entry.key().starts_with("wrong/") ? "" : "wrong/") + entry.key();
    problem.submissions.push_back(
        {name, {problem.folder / name}, "", {expectation_of_wrong(entry, problem.tests)}});
  }
}

// All is the suite's, but for the solution and the tests that the user adds.
Problem attempt_at(const Setting& name, const fs::path& folder) {
  const Suite suite = Suite::current();
  if (!suite.has(name.text()) || Suite::holding(folder))
    name.reject(fmt::format("'{}' is not a problem of the suite{}", name.text(),
                            suggest(name.text(), suite.names())));
  Problem problem = load_problem_folder(suite.folder(name.text()));
  problem.name = folder.filename();
  problem.folder = folder;
  problem.takes_new_tests = true;
  problem.submissions.clear();
  problem.tests = problem.tests.followed_by(tests_near(folder));
  return problem;
}

}  // namespace

void find_solution_beside_data(Problem& problem) {
  Programs programs(problem.folder);
  find_solution(problem, programs, {"std"});
  for (Submission& submission : problem.submissions) {
    submission.source.package = problem.folder;
    submission.source.included = problem.included;
  }
}

bool is_attempt(const fs::path& folder) {
  return is_problem_folder(folder) && Setting::load(folder / "problem.yaml").find("attempt_at");
}

std::optional<fs::path> problem_folder_beside(const fs::path& source) {
  const fs::path folder = fs::path(source).replace_extension();
  if (!is_problem_folder(folder)) return std::nullopt;
  const std::optional<Setting> solution = Setting::load(folder / "problem.yaml").find("solution");
  if (!solution || full_path(folder / solution->text()).replace_extension() != folder)
    return std::nullopt;
  return folder;
}

bool is_problem_folder(const fs::path& folder) {
  return access((folder / "problem.yaml").c_str(), F_OK) == 0;
}

Problem load_problem_folder(const fs::path& folder) {
  const std::optional<Setting> file = is_problem_folder(folder)
                                          ? std::optional(Setting::load(folder / "problem.yaml"))
                                          : std::nullopt;
  if (const auto original = file ? file->find("attempt_at") : std::nullopt) {
    Problem attempt = attempt_at(*original, folder);
    find_programs(attempt, false);
    read_settings(attempt, *file, file->find("checker") ? Convention::testlib : Convention::icpc);
    return attempt;
  }
  Problem problem = Problem::named(folder.filename(), folder);
  const std::optional<Suite> suite = Suite::holding(folder);
  problem.tests = suite ? tests_under(suite->testdata(problem.name)) : tests_near(folder);
  problem.takes_new_tests = !suite;
  const bool has_statement = fs::exists(folder / "statement.md");
  problem.statement = {folder / (has_statement ? "statement.md" : "README.md"), !has_statement};
  find_programs(problem, file.has_value());
  if (!file) return problem;
  read_settings(problem, *file, suite ? Convention::icpc : Convention::testlib);
  find_other_solutions(problem);
  return problem;
}

}  // namespace wavefront
