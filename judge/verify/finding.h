// One thing that verify looked at: facts, which report/ puts into words.
#pragma once

#include "judge/judging/scorecard.h"
#include "judge/problem/note.h"

namespace wavefront {

struct Finding {
  enum class Status { ok, failed, skipped, warning };

  // The comments name the fields that a kind fills in, beside `subject`.
  enum class Kind {
    only_generated_tests,
    answer_without_input,
    not_generated,
    hashes_pinned,  // count
    not_pinned,     // text: the hash
    hash_mismatch,  // text

    no_validator,
    validator_skipped,        // text
    inputs_valid,             // count
    input_invalid,            // text: the objection
    invalid_inputs_rejected,  // count
    invalid_input_accepted,

    no_solution,
    no_declared_verdict,
    not_built,              // build_failure
    not_judged,             // result
    verdict_not_permitted,  // expectation, result
    verdict_never_given,    // expectation
    message_never_given,    // expectation
    wrong_overall_verdict,  // expectation, mark, result: the decisive one, if any
    wrong_score,            // expectation, mark, text: the group
    not_partial,            // mark
    not_full_score,         // mark, max_score
    scored,                 // mark, max_score, result: the decisive one, if any
    close_to_time_limit,    // text: the submission, result, limit, time: a better limit
    too_slow_narrowly,      // margin
    always_accepted,        // count, time
    caught,                 // result, count: of the tests with that verdict

    answer_rejected,  // result
    no_answer_to_damage,
    damage_accepted,        // text: the damage
    damage_breaks_checker,  // text, result
    damages_rejected,       // count
    output_example,         // result
  };

  Status status;
  Kind kind;
  std::string subject{};  // a test, a file or a submission, where the kind is about one
  std::string text{};
  size_t count = 0;
  double margin = 0;
  Duration time{};
  Expectation expectation{};
  Result result{};
  BuildFailure build_failure{};
  Mark mark{};
  double max_score = 0;
  Duration limit{};
  bool is_remembered = false;  // from an earlier run
};

using Findings = std::vector<Finding>;

// Takes each finding as soon as it is known.
using FindingSink = std::function<void(const Finding&)>;

}  // namespace wavefront
