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

Memo memo_of(const PreparedProblem& prepared, const std::string& subject) {
  const std::optional<Remembering>& how = prepared.schedule().remembering;
  return {Fingerprint().add(prepared.content_keys().rules).add(subject).hex(),
          !how || how->starts_afresh};
}

// Names all that a validator gets.
std::string input_key(const Test& test) {
  Fingerprint key;
  key.add(xxh64(File::open(test.input))).add(test.settings->signature());
  for (const auto& [name, words] : test.settings->validator_arguments)
    key.add(fmt::format("{}:{}", name, fmt::join(words, "\t")));
  for (const Words& words : test.settings->arguments_of_groups)
    key.add(fmt::to_string(fmt::join(words, "\t")));
  return key.hex();
}

void validate_all(const PreparedProblem& prepared, const Validators& validators,
                  const std::vector<Test>& tests, bool should_be_valid, Findings& findings) {
  Memo memo = memo_of(prepared, fmt::format("{} {}", should_be_valid, validators.fingerprint()));
  std::vector<std::optional<std::string>> objections(tests.size());
  std::atomic<bool> is_remembered = true;
  // Only the outcome that was hoped for is kept, so an objection is always fresh.
  parallel_for(tests.size(), prepared.schedule().jobs, [&](size_t i) {
    const std::string key = input_key(tests[i]);
    const std::optional<std::string> was_read = memo.find(key);
    if (was_read && DataFiles::are_unchanged(*was_read, prepared.problem()) &&
        tests[i].settings->files.empty()) {
      if (!should_be_valid) objections[i] = "";
      return;
    }
    is_remembered = false;
    const DataFiles read(prepared.problem(), *prepared.runner().secrets());
    objections[i] = validators.objection(tests[i]);
    if (objections[i].has_value() != should_be_valid) memo.put(key, read.list());
  });
  memo.save();
  const size_t before = findings.size();
  for (size_t i = 0; i < tests.size(); ++i) {
    if (objections[i].has_value() != should_be_valid) continue;
    findings.push_back({failed, should_be_valid ? input_invalid : invalid_input_accepted,
                        tests[i].name, objections[i].value_or("")});
  }
  if (findings.size() > before || tests.empty()) return;
  findings.push_back({.status = ok,
                      .kind = should_be_valid ? inputs_valid : invalid_inputs_rejected,
                      .count = tests.size(),
                      .is_remembered = is_remembered});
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
  validate_all(prepared, validators, valid, true, findings);
  // An invalid input may be meant for the validator that was skipped.
  if (!validators.skipped().empty()) return;
  validate_all(prepared, validators, problem.invalid_inputs, false, findings);
}

// Only that all is well is remembered.
Findings verify_checker_once(const PreparedProblem& prepared) {
  Fingerprint key;
  for (size_t i = 0; i < prepared.tests().size(); ++i)
    key.add(prepared.content_keys().tests[i])
        .add(prepared.tests()[i].settings->answer_is_an_output ? "output" : "");
  Memo memo = memo_of(prepared, "checker" + key.hex());
  const std::optional<std::string> count = memo.find("damages");
  if (count && DataFiles::are_unchanged(memo.find("read").value_or(""), prepared.problem()))
    return {{.status = ok,
             .kind = damages_rejected,
             .count = std::stoul(*count),
             .is_remembered = true}};
  // This thread takes its share of the calls, and so sees what the checker reads.
  const DataFiles read(prepared.problem(), *prepared.runner().secrets());
  Findings findings = verify_checker(prepared);
  memo.put("read", read.list());
  if (findings.size() != 1 || findings[0].kind != damages_rejected) return findings;
  memo.put("damages", std::to_string(findings[0].count));
  memo.save();
  return findings;
}

}  // namespace

bool makes_unsound(const Note& note) { return flaw_in(note).has_value(); }

void verify(const Problem& problem, Schedule schedule, const FindingSink& tell) {
  schedule.checks_expectations = true;
  try {
    const PreparedProblem prepared(problem, problem.tests, schedule);
    Findings findings;
    verify_files(problem, findings);
    verify_hashes(prepared, findings);
    std::ranges::for_each(std::exchange(findings, {}), tell);
    schedule.progress({Step::validating, problem.name});
    verify_inputs(prepared, findings);
    std::ranges::for_each(findings, tell);
    verify_submissions(prepared, tell);
    schedule.progress({Step::trying_checker, problem.name});
    std::ranges::for_each(verify_checker_once(prepared), tell);
    std::ranges::for_each(verify_output_examples(prepared), tell);
  } catch (const HashMismatch& error) {
    tell({failed, hash_mismatch, "", error.what()});
  }
}

}  // namespace wavefront
