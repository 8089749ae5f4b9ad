#include "judge/verify/checker.h"

#include "judge/base/parallel.h"

namespace wavefront {
namespace {

using enum Finding::Status;
using enum Finding::Kind;

struct Damage {
  std::string_view description;
  std::string (*apply)(std::string_view answer);
};

constexpr Damage damages[] = {
    {"an empty output", [](std::string_view) { return std::string(); }},
    {"binary noise", [](std::string_view) { return std::string("\x7F\xFF\0\x1B[0m?\n", 9); }},
    {"an answer without its last line",
     [](std::string_view answer) { return std::string(answer.substr(0, answer.rfind('\n') + 1)); }},
    {"an answer with a word added",
     [](std::string_view answer) { return std::string(answer) + "\ngarbage\n"; }},
    {"an answer with its first word changed",
     [](std::string_view answer) {
       return "-987654321" + std::string(std::ranges::find_if(answer, is_space), answer.end()) +
              '\n';
     }},
};

// Damage can by chance give another right answer, so one rejection among the tests is enough.
std::optional<Finding> try_damage(const TestRunner& runner, const Damage& damage,
                                  const std::vector<const Test*>& tests) {
  const std::string description(damage.description);
  bool rejected = false;
  for (const Test* test : tests) {
    const Temporary output;
    write_file(output.path(), damage.apply(trim(TestFile(test->answer).file().read())));
    const Result result = runner.check(*test, output.path());
    if (result.verdict == Verdict::JE) {
      return Finding{
          .status = failed, .kind = damage_breaks_checker, .text = description, .result = result};
    }
    rejected = rejected || !result.accepted() || (result.credit && result.credit->value <= 0);
  }
  if (rejected) return std::nullopt;
  return Finding{failed, damage_accepted, "", description};
}

// What each of several checks has found, if anything, in their order.
Findings find_in_parallel(size_t count, int jobs,
                          const std::function<std::optional<Finding>(size_t)>& look) {
  std::vector<std::unique_ptr<Finding>> found(count);
  parallel_for(count, jobs, [&](size_t i) {
    if (const auto finding = look(i)) found[i] = std::make_unique<Finding>(*finding);
  });
  Findings findings;
  for (const auto& finding : found) {
    if (finding) findings.push_back(*finding);
  }
  return findings;
}

Findings try_damages(const PreparedProblem& prepared) {
  std::vector<const Test*> tests;
  for (const Test& test : prepared.tests()) {
    std::error_code missing;
    const uint64_t size = fs::file_size(test.answer, missing);
    if (size > 0 && size < mib && tests.size() < 10) tests.push_back(&test);
  }
  if (tests.empty()) return {{skipped, no_answer_to_damage}};
  Findings findings = find_in_parallel(std::size(damages), prepared.schedule().jobs, [&](size_t i) {
    return try_damage(prepared.runner(), damages[i], tests);
  });
  if (!findings.empty()) return findings;
  return {{.status = ok, .kind = damages_rejected, .count = std::size(damages)}};
}

std::optional<Finding> try_answer(const TestRunner& runner, const Test& test) {
  if (!test.settings->answer_is_an_output || !fs::exists(test.answer)) return std::nullopt;
  const Result result = runner.check(test, TestFile(test.answer).file().path);
  if (result.accepted()) return std::nullopt;
  return Finding{.status = failed, .kind = answer_rejected, .subject = test.name, .result = result};
}

}  // namespace

Findings verify_checker(const PreparedProblem& prepared) {
  const Problem& problem = prepared.problem();
  if (!problem.has_plain_output() || problem.checkers.empty()) return {};
  Findings findings = find_in_parallel(
      prepared.tests().size(), prepared.schedule().jobs,
      [&](size_t i) { return try_answer(prepared.runner(), prepared.tests()[i]); });
  std::ranges::move(try_damages(prepared), std::back_inserter(findings));
  return findings;
}

Findings verify_output_examples(const PreparedProblem& prepared) {
  Findings findings;
  if (!prepared.problem().has_plain_output()) return findings;
  for (const auto& [test, output, valid, has_valid_input] : prepared.problem().output_examples) {
    const Result result = prepared.runner().check(test, output);
    findings.push_back(
        {.status = result.verdict == (valid ? Verdict::AC : Verdict::WA) ? ok : failed,
         .kind = output_example,
         .subject = test.name,
         .result = result});
  }
  return findings;
}

}  // namespace wavefront
