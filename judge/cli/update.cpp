#include "judge/authoring/pinning.h"
#include "judge/base/hash.h"
#include "judge/base/parallel.h"
#include "judge/cli/commands.h"
#include "judge/cli/request.h"
#include "judge/formats/archive.h"
#include "judge/formats/target.h"
#include "judge/judging/prepared_problem.h"
#include "judge/tools/validators.h"

namespace wavefront {
namespace {

Problem without_pins(Problem problem) {
  for (DeclaredTest& test : problem.tests.tests) {
    if (auto* const recipe = std::get_if<Recipe>(&test.data)) recipe->input_hash.clear();
  }
  return problem;
}

// `new` leaves an empty answer, to be filled in.
bool lacks_answer(const Test& test) {
  return !fs::exists(test.answer) || (fs::is_empty(test.answer) && !fs::is_empty(test.input));
}

// Each is written whole or not at all.
void write_answers(const PreparedProblem& prepared, const std::vector<Test>& tests,
                   Words& changes) {
  if (tests.empty()) return;
  const Problem& problem = prepared.problem();
  if (!problem.reference)
    fail("{} has no answer, and there is no reference to write it; give --reference",
         display_path(tests[0].input));
  const Program reference = build_tool(*problem.reference, prepared.runner().secrets());
  const std::vector<Temporary> drafts(tests.size());
  parallel_for(tests.size(), prepared.schedule().jobs, [&](size_t i) {
    const Test& test = tests[i];
    about(test.name, [&] {
      prepared.runner().write_answer(reference,
                                     {test.name, test.input, drafts[i].path(), test.settings});
    });
  });
  for (size_t i = 0; i < tests.size(); ++i) {
    if (fs::exists(tests[i].answer) && fs::is_empty(drafts[i].path())) continue;
    make_folders(fs::path(tests[i].answer).parent_path());
    replace_file(tests[i].answer, read_file(drafts[i].path()));
    changes.push_back("Wrote " + display_path(tests[i].answer));
  }
}

Words update(const Problem& pinned, const Schedule& schedule) {
  if (!pinned.pins_its_tests && std::ranges::any_of(pinned.tests.tests, &DeclaredTest::recipe))
    fail("{} is another tool's package, whose generated tests have no hashes to pin",
         display_path(pinned.folder));
  Problem problem = without_pins(pinned);
  problem.time_rule.reset();
  const PreparedProblem prepared(problem, problem.tests, schedule);
  const Validators validators(problem, prepared.runner().secrets(), schedule.jobs);
  std::vector<Test> unanswered;
  std::map<std::string, std::string> hashes;
  Words pins;
  for (size_t i = 0; i < prepared.tests().size(); ++i) {
    const Test& test = prepared.tests()[i];
    const Recipe* const recipe = pinned.tests.tests[i].recipe();
    const std::string hash = recipe != nullptr ? xxh64(File::open(test.input)) : "";
    if (recipe != nullptr ? hash == recipe->input_hash : !lacks_answer(test)) continue;
    if (const auto objection = validators.objection(test))
      fail("{} is not a valid input, so nothing was changed: {}", test.name, *objection);
    if (recipe == nullptr) {
      unanswered.push_back(test);
    } else {
      hashes[test.name.substr(test.name.find('/') + 1)] = hash;
      pins.push_back(fmt::format("Pinned {}{}", test.name,
                                 recipe->input_hash.empty() ? "" : ", whose input has changed"));
    }
  }
  const fs::path file = problem.folder / "problem.yaml";
  const std::string settings = hashes.empty() ? "" : with_hashes(read_file(file), file, hashes);
  Words changes;
  write_answers(prepared, unanswered, changes);
  if (!hashes.empty()) replace_file(file, settings);
  changes.insert(changes.end(), pins.begin(), pins.end());
  return changes;
}

}  // namespace

ExitStatus update_command(const UpdateOptions& options) {
  if (options.names_nothing() && targets_here().empty())
    fail("name a problem or a source file; see 'judge update --help'");
  for (const Request& request : requests_of(options)) {
    request.require_tests();
    if (!archive_in(request.target).empty())
      fail("{} is an archive; unpack it first", request.target);
    StatusLine status;
    const Words changes = update(request.problem, schedule_of(options, status));
    status.clear();
    Terminal().print(printable(changes.empty() ? request.problem.name + " is up to date\n"
                                               : fmt::format("{}\n", fmt::join(changes, "\n"))));
  }
  return all_accepted;
}

}  // namespace wavefront
