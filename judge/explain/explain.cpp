#include "judge/explain/explain.h"

#include "judge/base/parallel.h"
#include "judge/explain/checked_run.h"
#include "judge/explain/failing_case.h"
#include "judge/explain/older_standard.h"
#include "judge/explain/only_difference.h"
#include "judge/explain/probed_run.h"
#include "judge/explain/profile.h"
#include "judge/explain/sampled_script.h"
#include "judge/process/supervisor.h"
#include "judge/program/build.h"
#include "judge/program/compilation.h"
#include "judge/program/sources.h"

namespace wavefront {
namespace {

using Inquiry = std::function<Explanation()>;

Explanation guarded(const Inquiry& inquiry) {
  try {
    return inquiry();
  } catch (const CompileError& error) {
    const std::vector<Diagnostic> errors = diagnostics_in(without_warnings(error.what()));
    return {{CouldNotExplain{"it does not compile with the checks: " +
                             (errors.empty() ? gist_of(error.what()) : errors[0].text)}}};
  } catch (const std::runtime_error& error) {
    return {{CouldNotExplain{error.what()}}};
  }
}

class Explainer {
 public:
  explicit Explainer(const Incident& incident) : incident_(incident), result_(incident.result) {
    try {
      if (incident.submission.command.empty())
        language_ = *Sources(incident.submission.source.path).language;
    } catch (const Unsupported&) {
      // It is an executable, which can only be run as it is.
    }
  }

  Explanation explain() const {
    const auto* const termination = result_.cause<Termination>();
    // A program that has not got its input fails in all sorts of ways, and the verdict says why.
    if (result_.has_wrong_files()) return {};
    if (result_.verdict == Verdict::WA) return wrong_answer();

    if (result_.verdict == Verdict::RE)
      return side_by_side([&] { return crash(); }, [&] { return the_case(""); });
    // A stray write can leave a lock of the C library held for ever.
    if (termination != nullptr && termination->ending == Ending::idle) {
      const bool may_be_stray = language_.is_c_family() && !incident_.prepared.problem().interactor;
      return may_be_stray ? faults_behind_excess(incident_) : Explanation{};
    }
    Explanation found = side_by_side(
        [&] { return language_.is_c_family() ? faults_behind_excess(incident_) : Explanation{}; },
        [&] { return result_.verdict == Verdict::MLE ? out_of_memory() : too_slow(); });
    // From there on the program runs wild, so where it goes says nothing.
    const auto* const fault = found.empty() ? nullptr : found[0].as<probe::Fault>();
    if (fault != nullptr && fault->kind == probe::Kind::missing_return) found.resize(1);
    return found;
  }

 private:
  Explanation side_by_side(const Inquiry& first, const Inquiry& second) const {
    Explanation found[2];
    parallel_for(2, incident_.prepared.schedule().jobs,
                 [&](size_t i) { found[i] = guarded(i == 0 ? first : second); });
    append(found[0], found[1]);
    return found[0];
  }

  Explanation wrong_answer() const {
    if (Explanation thrown = exception_in(result_); !thrown.empty() && !thrown[0].stack.empty())
      return thrown;
    if (Explanation unflushed = never_flushed(); !unflushed.empty()) return unflushed;
    const Temporary output;
    const Result again = incident_.rerun(incident_.program, incident_.limits(), {output.path()});
    const std::string text =
        fs::exists(output.path()) ? File::open(output.path()).read(32 * mib) : "";
    Explanation found = windows_format();
    if (found.empty() && again.cause<Mismatch>() != nullptr) found = near_miss(text);
    // A stray index may well print a NUL, or two items in the wrong order.
    const auto* const only = found.empty() ? nullptr : found[0].as<OnlyDifference>();
    if (only != nullptr && only->kind < OnlyDifference::Kind::line_order) return found;
    Explanation faults = side_by_side(
        [&] {
          return language_.is_c_family() ? faults_in(incident_, output.path()) : debug_build();
        },
        [&] { return again.accepted() || only != nullptr ? Explanation{} : the_case(text); });
    const auto is_unsteady = [](const Reason& reason) { return reason.as<Unsteady>() != nullptr; };
    if (again.accepted() && std::ranges::none_of(faults, is_unsteady))
      faults.push_back({Unsteady{true}});
    append(found, faults);
    // No check sees a long value that is put into a short variable.
    const auto* const mismatch = result_.cause<Mismatch>();
    if (mismatch != nullptr && std::ranges::none_of(found, &Reason::as<probe::Fault>) &&
        is_cut_to_32_bits(mismatch->given.value_or(""), mismatch->expected.value_or(""))) {
      found.insert(
          std::ranges::find_if(found, [](const Reason& reason) { return reason.stack.empty(); }),
          {CutTo32Bits{mismatch->expected.value_or("")}});
    }
    return found;
  }

  // Java's and Go's buffered writers lose what they hold when the program ends.
  Explanation never_flushed() const {
    const auto* const mismatch = result_.cause<Mismatch>();
    const auto first_of = [&](const Words& names) {
      return incident_.own.first_place_of(
          [&](const Token& token) { return is_among(token.text, names); });
    };
    if (mismatch == nullptr || mismatch->given || language_.is_c_family() ||
        first_of({"flush", "Flush", "close", "use"}))
      return {};
    const auto writer = first_of({"PrintWriter", "BufferedWriter", "NewWriter"});
    return writer && mismatch->output_is_empty ? Explanation{{NeverFlushed{}, {*writer}}}
                                               : Explanation{};
  }

  Explanation near_miss(const std::string& output) const {
    const std::optional<std::string> answer = text_of_test(incident_.test.answer);
    const Comparison& rules = incident_.prepared.problem().comparison_for(incident_.test);
    const auto only = answer ? only_difference(output, *answer, rules) : std::nullopt;
    return only ? Explanation{{*only}} : Explanation{};
  }

  // The program itself is searched, since the source often has it under an #ifdef for Windows.
  Explanation windows_format() const {
    if (!language_.is_c_family() || !contains(read_file(incident_.program.command[0]), "%I64"))
      return {};
    const auto place = incident_.own.first_place_of(
        [](const Token& token) { return contains(token.text, "%I64"); });
    return place ? Explanation{{WindowsFormat{}, {*place}}} : Explanation{};
  }

  Explanation the_case(std::string_view output) const {
    const std::optional<FailingCase> found = failing_case(incident_, output);
    return found ? Explanation{{*found}} : Explanation{};
  }

  Explanation exception_in(const Result& result) const {
    if (!result.evidence || !result.evidence->crash || result.evidence->crash->exception.empty())
      return {};
    const CrashReport& crash = *result.evidence->crash;
    return {{UncaughtException{crash.exception}, incident_.own.stack_in(crash.frames)}};
  }

  Explanation crash() const {
    if (language_.is_c_family()) return faults_in(incident_, "");
    Explanation found = exception_in(result_);
    if (!found.empty() && !found[0].stack.empty()) return found;
    Explanation checked = debug_build();
    if (checked.empty() && found.empty() && language_.name == "rust")
      return crash_without_checks(incident_);
    return checked.empty() ? found : checked;
  }

  // Rust and Pascal have checks of their own, and then name the line.
  Explanation debug_build() const {
    if (language_.debug.empty()) return {};
    Source source = incident_.submission.source;
    source.debug = true;
    Words environment;
    const auto ask_for_backtrace = [&](Launch& launch) {
      environment = *launch.environment;
      environment.insert(environment.begin(), "RUST_BACKTRACE=1");
      launch.environment = &environment;
    };
    Limits limits = incident_.limits();
    limits.time *= 3;
    return exception_in(incident_.rerun(build(source, incident_.secrets()), limits,
                                        {.before_start = ask_for_backtrace}));
  }

  std::optional<Observation> sampled_run() const {
    Limits limits = incident_.limits();
    limits.time = std::min<Duration>(limits.time, 4s);
    if (language_.is_c_family() || language_.name == "rust")
      return probed_run(incident_, Checks::none, limits);
    if (language_.runtime == Language::Runtime::other) return std::nullopt;
    return sampled_script(incident_, language_.runtime, limits);
  }

  Explanation too_slow() const {
    const std::optional<Observation> seen = sampled_run();
    return seen && seen->samples.size() >= 5 ? hot_lines(seen->samples) : Explanation{};
  }

  Explanation out_of_memory() const {
    if (Explanation found = exception_in(result_); !found.empty() && !found[0].stack.empty())
      return found;
    const std::optional<Observation> seen = sampled_run();
    if (!seen) return {};
    const auto* const fault =
        seen->faults.empty() ? nullptr : seen->faults.back().as<probe::Fault>();
    if (fault != nullptr && fault->kind == probe::Kind::huge_allocation) return seen->faults;
    const bool has_run_out =
        seen->result.verdict == Verdict::MLE || seen->result.verdict == Verdict::RE;
    return has_run_out ? memory_use(*seen, incident_) : Explanation{};
  }

  const Incident& incident_;
  const Result& result_;
  Language language_;  // with no name if it is unknown
};

// A warning is left out where a run has shown more about the same line. It comes before a reason
// that has no line, since it is likely to be the cause of that.
void add_warnings(Explanation& found, const Explanation& warnings) {
  for (const Reason& warning : warnings) {
    const auto says_more = [&](const Reason& reason) {
      return !reason.stack.empty() && reason.stack[0].is_at(warning.stack[0]) &&
             !reason.as<HotLine>();
    };
    const auto is_vague = [](const Reason& reason) {
      return reason.stack.empty() && !reason.as<OnlyDifference>();
    };
    if (std::ranges::none_of(found, says_more))
      found.insert(std::ranges::find_if(found, is_vague), warning);
  }
}

}  // namespace

Explanation explain(const PreparedProblem& prepared, const Submission& submission, const Test& test,
                    const Result& result) {
  Explanation found = guarded([&] {
    const auto built = prepared.build(submission);
    if (const auto* const failure = std::get_if<BuildFailure>(&built)) throw Error(failure->text);
    const auto& program = std::get<Program>(built);
    prepared.schedule().progress({Step::explaining, prepared.problem().name, test.name});
    const Incident incident{prepared, submission, program, test, result};
    Explanation reasons = guarded([&] { return Explainer(incident).explain(); });
    add_warnings(reasons, warnings_about(submission, program.warnings));
    return reasons;
  });
  if (std::ranges::any_of(found, &Reason::is_cause))
    std::erase_if(found, [](const Reason& reason) {
      return reason.as<ChecksFoundNothing>() || reason.as<HashOverflow>();
    });
  return found;
}

Explanation explain(const PreparedProblem& prepared, const Submission& submission,
                    const BuildFailure& failure) {
  if (failure.kind != BuildFailure::Kind::compile_error) return {};
  prepared.schedule().progress({Step::explaining, prepared.problem().name, submission.name});
  return guarded([&] { return older_standard(prepared, submission, failure.text); });
}

}  // namespace wavefront
