#include "judge/cli/request.h"

#include "judge/formats/archive.h"
#include "judge/formats/format.h"
#include "judge/formats/icpc/load.h"
#include "judge/formats/loose_tests.h"
#include "judge/formats/suite.h"
#include "judge/formats/target.h"
#include "judge/report/wording.h"

namespace wavefront {
namespace {

std::vector<Submission> users_submissions(const RequestOptions& options, const std::string& name,
                                          const Target& target) {
  std::vector<Submission> submissions;
  for (const std::string& file : options.solutions) {
    const fs::path path = through_archive(file);
    if (access(path.c_str(), R_OK) != 0) fail_errno("--solution: cannot read {}", file);
    submissions.push_back({file, with_flags(target.problem.source_at(path), options)});
  }
  if (!options.command.empty()) submissions.push_back({options.command, {}, options.command});
  const auto is_target = [&](const Submission& each) { return each.source.path == target.source; };
  if (!target.source.empty() && std::ranges::none_of(submissions, is_target)) {
    submissions.insert(submissions.begin(),
                       {name, with_flags(target.problem.source_at(target.source), options)});
  }
  return submissions;
}

std::optional<TestSet> tests_from(const std::string& folder, const Problem& problem) {
  if (folder.empty()) return std::nullopt;
  const fs::path path = through_archive(folder);
  if (fs::is_regular_file(path)) fail("--tests: {} is neither a folder nor a .zip", folder);
  if (!fs::is_directory(path)) fail("--tests: there is no folder named '{}'", folder);
  TestSet set = load_tests(path, problem);
  if (const fs::path archive = archive_in(folder); !archive.empty()) set.keep_private(archive);
  if (set.tests.empty()) fail("no tests in {}; they are named {}", folder, test_layouts);
  return set;
}

// A source or a folder that has no rules of its own takes those of the problem that --tests names.
// A package's are only named, since its data is often all that is wanted of it.
void adopt_rules_of_tests(Problem& problem, const fs::path& tests) {
  const std::optional<fs::path> owner = problem_around(tests);
  if (!owner || real_path(*owner) == real_path(problem.folder)) return;
  if (format_of(problem.folder) != nullptr || (*owner != tests && is_package(*owner)))
    return add_note(problem.notes, Note::Kind::unused_settings, *owner / "problem.yaml");
  std::vector<Submission> own = std::move(problem.submissions);
  problem = load_target(display_path(*owner) + '/').problem;
  if (!own.empty()) problem.submissions = std::move(own);
}

// Our defaults in place of another judge's limits would give verdicts that mean nothing.
void require_known_rules(const Request& request, const RequestOptions& options) {
  if (value_of(options.rules, "time_limit") || !options.rules.contains("time_limit")) return;
  for (const Note& note : request.notes) {
    if (note.kind == Note::Kind::foreign_settings && format_of(request.problem.folder) == nullptr)
      fail("{}; state them with --time-limit and the like, or in a problem.yaml", describe(note));
  }
}

Request request_for(const RequestOptions& options, const std::string& name, Target target) {
  if (!options.tests.empty()) adopt_rules_of_tests(target.problem, through_archive(options.tests));
  target.problem = with_rules(std::move(target.problem), options.rules);
  add_saved_flags(target.problem, header_flags(options));
  std::vector<Submission> submissions = users_submissions(options, name, target);
  const bool is_users = !submissions.empty();
  Problem problem = std::move(target.problem);
  for (const Submission& own : problem.submissions) {
    if (is_users || !own.is_accepted) continue;
    submissions.push_back(own);
    submissions.back().source = with_flags(own.source, options);
  }
  const fs::path beside =
      submissions.empty() ? "" : fs::path(submissions[0].source.path).replace_extension(".spec");
  // One beside the solution may be for another problem, and the suite has validators of its own.
  if (beside.has_parent_path() && fs::exists(beside) && !Suite::holding(problem.folder))
    problem.description = beside;
  if (!problem.description && fs::exists(problem.folder / "input.spec"))
    problem.description = problem.folder / "input.spec";
  std::optional<TestSet> tests = tests_from(options.tests, problem);
  Request request{name, std::move(problem), std::move(tests), std::move(submissions), is_users};
  request.notes = notes_of(request);
  require_known_rules(request, options);
  return request;
}

[[noreturn]] void refuse_contest(const std::string& name, const Words& problems) {
  fail("{} holds several problems, so name one: {}", name, fmt::join(problems, ", "));
}

// When only solutions are named: the problem that the tests lie in, or else the solution's.
Problem implied_problem(const RequestOptions& options) {
  const fs::path tests = through_archive(options.tests);
  if (!options.tests.empty() && format_of(tests) != nullptr)
    return load_target(options.tests + '/').problem;
  Problem problem =
      load_target(full_path(options.solutions.empty() ? "." : options.solutions[0])).problem;
  if (!options.tests.empty() && format_of(problem.folder) == nullptr)
    problem.name = tests.filename();
  return problem;
}

}  // namespace

Notes notes_of(const Request& request) {
  const Problem& problem = request.problem;
  std::set<std::string> used = {problem.folder / "problem.yaml"};
  for (const Tool& tool : problem.deciding_tools()) used.insert(tool.source.path);
  for (const Submission& submission : request.submissions) used.insert(submission.source.path);
  Notes notes;
  for (const Notes* some : {&request.tests().notes, &problem.notes}) {
    for (const auto& [kind, paths] : *some) {
      for (const fs::path& path : paths) {
        const bool is_read = kind == Note::Kind::foreign_settings && is_package(problem.folder) &&
                             is_within(path.native(), problem.folder.native());
        const bool is_beside_the_point = kind == Note::Kind::other_solutions && request.is_users;
        if (!is_read && !is_beside_the_point && used.insert(path).second)
          add_note(notes, kind, path);
      }
    }
  }
  return notes;
}

Words header_flags(const RequestOptions& options) {
  Words flags;
  for (const std::string& folder : options.include_folders) {
    if (!fs::is_directory(folder)) fail("-I: there is no folder named '{}'", folder);
    flags.push_back("-I" + full_path(folder).native());
  }
  return flags;
}

Source with_flags(Source source, const RequestOptions& options) {
  source.flags = split_words(options.cxxflags);

  source.debug = options.debug;
  return source;
}

void Request::require_submissions() const {
  if (submissions.empty()) {
    fail("{} has no solution named {}.cpp; name the source file, or give --solution or --command",
         display_path(problem.folder), problem.name);
  }
}

const Submission& Request::only_submission() const {
  require_submissions();
  if (is_users && submissions.size() > 1) {
    fail("this command takes one solution, not {}", submissions.size());
  }
  const auto runs_here = std::ranges::find(submissions, "", &Submission::unsupported);
  return runs_here != submissions.end() ? *runs_here : submissions.front();
}

void Request::require_tests() const {
  if (!tests().tests.empty()) return;
  tell_notes();
  if (is_package(problem.folder))
    fail("{} is an ICPC package with no tests in data/ yet", display_path(problem.folder));
  fail(
      "no tests for {} in {}, test/ or tests/; they are named {}. Give --tests DIR if they are "
      "elsewhere, or name a problem and give --solution FILE",
      problem.name, problem.folder.string(), test_layouts);
}

void Request::tell_notes() const {
  for (const Note& note : notes) tell_user("note: " + describe(note));
}

Requests requests_of(const RequestOptions& options) {
  Requests requests;
  for (const std::string& name : options.names_nothing() ? targets_here() : options.targets) {
    const Words within = problems_within(name);
    if (within.size() > 1 && (!options.solutions.empty() || !options.command.empty()))
      refuse_contest(name, within);
    for (const std::string& each : within.empty() ? Words{name} : within)
      requests.push_back(request_for(options, each, load_target(each)));
  }
  if (!requests.empty()) return requests;
  if (options.names_nothing()) return suite_requests(options);
  requests.push_back(request_for(options, "", {implied_problem(options)}));
  return requests;
}

Request first_request(const RequestOptions& options) {
  for (const std::string& name : options.targets) {
    if (const Words within = problems_within(name); within.size() > 1) refuse_contest(name, within);
  }
  return requests_of(options).front();
}

Request only_request(const RequestOptions& options, std::string_view command) {
  if (options.names_nothing() && targets_here().size() != 1)
    fail("name a problem or a source file; see 'judge {} --help'", command);
  return first_request(options);
}

Requests suite_requests(const RequestOptions& options) {
  if (!options.tests.empty())
    fail("--tests needs a problem, a source file, --solution or --command");
  const Suite suite = Suite::current();
  Requests requests;
  for (const std::string& name : suite.names())
    requests.push_back(request_for(options, name, load_target(suite.folder(name))));
  if (requests.empty()) fail("the suite is missing from {}", suite.folder("").string());
  return requests;
}

void tell_if_suite_was_implied(const RequestOptions& options, const Requests& requests) {
  if (options.names_nothing() && !Suite::around_here() &&
      Suite::holding(requests.front().problem.folder)) {
    tell_user(
        "note: that was the built-in suite, since this folder has no tests; name your source to "
        "judge it");
  }
}

Remembering remembering(bool starts_afresh) {
  return {[](const Result& result) { return describe(result); }, starts_afresh};
}

Schedule schedule_of(const RequestOptions& options, StatusLine& status) {
  return {options.jobs, false, [&status](const Progress& progress) { status.show(progress); }};
}

}  // namespace wavefront
