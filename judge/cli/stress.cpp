#include "judge/stress/stress.h"

#include <fmt/format.h>

#include "judge/authoring/saving.h"
#include "judge/cli/commands.h"
#include "judge/cli/guessing.h"
#include "judge/cli/interruptible.h"
#include "judge/cli/offers.h"
#include "judge/cli/test_choice.h"
#include "judge/explain/explain.h"
#include "judge/problem/test_file.h"
#include "judge/report/explanation_report.h"
#include "judge/report/stress_report.h"
#include "judge/stress/largest.h"

namespace wavefront {
namespace {

// A brute force that needs longer on a small input would only hold the search up.
constexpr Duration time_for_brute_force = 1s;

Counterexample failure_of(const Trials& trials, const Program& solution, const Test& test) {
  const PreparedProblem& prepared = trials.prepared();
  const std::string input = TestFile(test.input).file().read();
  Trial failure;
  if (test.answer.empty()) {
    failure = trials.judge(input);
  } else if (Result result = prepared.runner().judge(solution, test, prepared.limits());
             !result.accepted()) {
    failure = Counterexample{input, TestFile(test.answer).file().read(), "", std::move(result)};
  }
  if (!failure) fail("the solution passes {}, so there is nothing to shrink", test.name);
  if (const auto* const error = failure->result.cause<JudgeError>()) throw Error(error->text);
  if (failure->result.verdict == Verdict::WA && !trials.can_judge_output())
    fail(
        "a smaller input needs an answer too, so give --reference: a solution that is right, "
        "however slow");
  return *failure;
}

class StressCommand {
 public:
  explicit StressCommand(const StressOptions& options)
      : options_(options),
        request_(only_request(options, "stress")),
        problem_(request_.problem),
        solution_(request_.only_submission()),
        plan_{seed_from(options.seed),
              about("--for", [&] { return parse_duration(options.duration); }),
              static_cast<uint64_t>(options.max_size)} {}

  ExitStatus run() {
    if (problem_.passes > 1) fail<Unsupported>("stress does not do multi-pass problems");
    std::vector<DeclaredTest> failing;
    if (!options_.test.empty()) failing.push_back(test_named(problem_, options_.test));
    const PreparedProblem prepared(problem_, TestSet::pass_fail(failing),
                                   schedule_of(options_, status_));
    status_.clear();
    const std::optional<InputDescription> guess =
        guess_if_needed(failing.empty() ? "" : prepared.tests()[0].input);
    introduce(guess);
    const auto built = prepared.build(solution_);
    if (const auto* failure = std::get_if<BuildFailure>(&built)) {
      status_.clear();
      terminal_.print(failure_report(terminal_, *failure, solution_.name));
      return exit_status_for(failure->verdict());
    }
    Inputs inputs(prepared, guess);
    const bool is_brute_force = inputs.generating_description() != nullptr || !failing.empty();
    Trials trials(prepared, solution_, std::get<Program>(built),
                  is_brute_force ? time_for_brute_force : problem_.tool_limits.time);
    StressReport report;
    if (failing.empty()) {
      report = stress(inputs, trials, plan_);
    } else {
      const Counterexample failure =
          failure_of(trials, std::get<Program>(built), prepared.tests()[0]);
      if (const auto objection = inputs.objection(failure.input))
        fail("{} is not a valid input: {}", options_.test, *objection);
      report = shrink(inputs, trials, failure);
    }
    status_.clear();
    terminal_.print(stress_report(terminal_, report, prepared.limits(), trials.can_judge_output()));
    if (report.found) return conclude(prepared, *report.found, inputs.are_guessed());
    if (report.largest && !report.largest->runs.back().result.accepted())
      return conclude_largest(prepared, *inputs.description(), report.largest->runs.back());
    if (inputs.are_guessed() && trials.can_judge_output())
      terminal_.print(
          printable(fmt::format("The guess stays near the samples; state the true bounds in {}\n",
                                place_for_description(request_))));
    if (!trials.can_judge_output() && !report.largest)
      terminal_.print(
          printable(fmt::format("To try the largest inputs too, state the bounds in {}\n",
                                place_for_description(request_))));
    return all_accepted;
  }

 private:
  std::optional<InputDescription> guess_if_needed(const std::string& failing_input) const {
    const bool can_do_without =
        failing_input.empty() ? problem_.generator.has_value() : !problem_.validators.empty();
    if (problem_.description || can_do_without) return std::nullopt;
    return good_guess_for(request_, failing_input);
  }

  void introduce(const std::optional<InputDescription>& guess) const {
    if (problem_.reference && solution_.source.path == problem_.reference->path)
      tell_user("note: the solution is its own reference, so no answer can be wrong");
    if (guess)
      terminal_.print("The samples suggest this input:\n" +
                      indented(printable(guess->text()), "  "));
    const std::string name = printable_line(solution_.name);
    terminal_.print(!options_.test.empty()
                        ? fmt::format("Shrinking {} for {}\n", printable_line(options_.test), name)
                        : fmt::format("Testing {} with --seed {}\n", name, plan_.seed));
    if (!problem_.reference && !problem_.interactor && options_.test.empty())
      terminal_.print("There is no --reference, so no answer is checked\n");
    for (const Note& note : request_.notes) {
      if (note.kind == Note::Kind::unused_tools) tell_user("note: " + describe(note));
    }
  }

  void save(const Counterexample& found) const {
    const fs::path saved = save_test(
        {found.input, found.answer},
        place_for_new_test("stress", options_.save.value_or(""), problem_, solution_.source.path));
    const std::string name = display_path(saved);
    terminal_.print(printable(
        found.answer ? fmt::format("Saved as {0}.in and {0}.ans\n", name)
                     : fmt::format("Saved as {0}.in; write {0}.ans to make it a test\n", name)));
    StressOptions repeating = options_;
    repeating.debug = repeating.debug || found.result.cause<HiddenFault>() != nullptr;
    const Test test{saved.filename(), full_path(saved.native() + ".in")};
    terminal_.print(offers_report(
        terminal_, found.answer ? offers_for(options_, request_, solution_,
                                             display_path(saved.parent_path()), test)
                                : try_offer(repeating, request_, solution_, name + ".in")));
  }

  ExitStatus conclude(const PreparedProblem& prepared, const Counterexample& found,
                      bool is_guessed) {
    if (is_guessed) {
      terminal_.print(
          fmt::format("This rests on the guess, so check the input against the statement.{}\n",
                      options_.save ? "" : " --save keeps it as a test."));
    }
    if (!is_guessed || options_.save) save(found);
    tell_why(prepared, found);
    return solution_failed;
  }

  // It is large and has no answer, so it is kept only if that is asked for.
  ExitStatus conclude_largest(const PreparedProblem& prepared, const InputDescription& description,
                              const LargestRuns::Run& run) {
    const Counterexample found{description.generate(largest_order(plan_.seed, run.shape)),
                               std::nullopt, "", run.result};
    if (options_.save) save(found);
    terminal_.print(
        offers_report(terminal_, generate_offer(options_, request_, plan_.seed,
                                                spec::shape_names[static_cast<int>(run.shape)])));
    tell_why(prepared, found);
    return solution_failed;
  }

  void tell_why(const PreparedProblem& prepared, const Counterexample& found) {
    if (options_.no_explain) return;
    const Temporary input;
    const Temporary answer;
    write_file(input.path(), found.input);
    write_file(answer.path(), found.answer.value_or(""));
    const Test test{"it", input.path(), found.answer ? answer.path() : "", problem_.usual_settings};
    const Explanation explanation =
        unless_interrupted([&] { return explain(prepared, solution_, test, found.result); });
    status_.clear();
    terminal_.print(explanation_report(terminal_, explanation, "it"));
  }

  const StressOptions& options_;
  Request request_;
  const Problem& problem_;
  const Submission& solution_;
  StressPlan plan_;
  Terminal terminal_;
  StatusLine status_;
};

}  // namespace

ExitStatus stress_command(const StressOptions& options) { return StressCommand(options).run(); }

}  // namespace wavefront
