#include "judge/verify/verify.h"

#include "judge/base/hash.h"
#include "judge/base/parallel.h"
#include "judge/tools/validators.h"
#include "judge/verify/checker.h"
#include "judge/verify/submissions.h"

namespace wavefront {
namespace {

using enum Finding::Status;
using enum Finding::Kind;

std::optional<Finding::Kind> flaw_in(const Note& note) {
  if (note.kind == Note::Kind::answers_without_input) return answer_without_input;
  if (note.kind == Note::Kind::ungenerated_data) return not_generated;
  if (note.kind == Note::Kind::undeclared_wrong_solutions) return no_declared_verdict;
  return std::nullopt;
}

void verify_files(const Problem& problem, Findings& findings) {
  if (problem.pins_its_tests && std::ranges::all_of(problem.tests.tests, &DeclaredTest::recipe)) {
    findings.push_back({failed, only_generated_tests});
  }
  for (const Notes* notes : {&problem.tests.notes, &problem.notes}) {
    for (const Note& note : *notes) {
      for (const fs::path& path : note.paths) {
        if (const auto flaw = flaw_in(note))
          findings.push_back({failed, *flaw, path.lexically_relative(problem.folder)});
      }
    }
  }
}

void verify_hashes(const PreparedProblem& prepared, Findings& findings) {
  size_t pinned = 0;
  for (size_t i = 0; i < prepared.tests().size(); ++i) {
    const Recipe* const recipe = prepared.problem().tests.tests[i].recipe();
    if (recipe == nullptr || !prepared.problem().pins_its_tests) continue;
    const std::string hash = xxh64(File::open(prepared.tests()[i].input));
    if (hash == recipe->input_hash) {
      ++pinned;
    } else {
      findings.push_back({failed, not_pinned, prepared.tests()[i].name, hash});
    }
  }
  if (pinned > 0) findings.push_back({.status = ok, .kind = hashes_pinned, .count = pinned});
}

void validate_all(const Validators& validators, const std::vector<Test>& tests,
                  bool should_be_valid, int jobs, Findings& findings) {
  std::vector<std::optional<std::string>> objections(tests.size());
  parallel_for(tests.size(), jobs,
               [&](size_t i) { objections[i] = validators.objection(tests[i]); });
  const size_t before = findings.size();
  for (size_t i = 0; i < tests.size(); ++i) {
    if (objections[i].has_value() != should_be_valid) continue;
    findings.push_back({failed, should_be_valid ? input_invalid : invalid_input_accepted,
                        tests[i].name, objections[i].value_or("")});
  }
  if (findings.size() > before || tests.empty()) return;
  findings.push_back({.status = ok,
                      .kind = should_be_valid ? inputs_valid : invalid_inputs_rejected,
                      .count = tests.size()});
}

void verify_inputs(const PreparedProblem& prepared, Findings& findings) {
  const Problem& problem = prepared.problem();
  const int jobs = prepared.schedule().jobs;
  const Validators validators(problem, prepared.runner().secrets(), jobs);
  for (const std::string& reason : validators.skipped()) {
    findings.push_back({skipped, validator_skipped, "", reason});
  }
  if (problem.validators.empty() && !problem.description)
    findings.push_back({failed, no_validator});
  if (validators.empty()) return;
  std::vector<Test> valid = prepared.tests();
  for (const OutputExample& example : problem.output_examples) {
    if (example.has_valid_input) valid.push_back(example.test);
  }
  validate_all(validators, valid, true, jobs, findings);
  // An invalid input may be meant for the validator that was skipped.
  if (!validators.skipped().empty()) return;
  validate_all(validators, problem.invalid_inputs, false, jobs, findings);
}

}  // namespace

bool makes_unsound(const Note& note) { return flaw_in(note).has_value(); }

Findings verify(const Problem& problem, Schedule schedule) {
  schedule.checks_expectations = true;
  Findings findings;
  try {
    const PreparedProblem prepared(problem, problem.tests, schedule);
    verify_files(problem, findings);
    verify_hashes(prepared, findings);
    schedule.progress({Step::validating, problem.name});
    verify_inputs(prepared, findings);
    std::ranges::move(verify_submissions(prepared), std::back_inserter(findings));
    schedule.progress({Step::trying_checker, problem.name});
    std::ranges::move(verify_checker(prepared), std::back_inserter(findings));
  } catch (const HashMismatch& error) {
    findings.push_back({failed, hash_mismatch, "", error.what()});
  }
  return findings;
}

}  // namespace wavefront
