#include "judge/explain/checked_run.h"

#include "judge/base/hash.h"
#include "judge/explain/probed_run.h"
#include "judge/explain/profile.h"
#include "judge/process/supervisor.h"

namespace wavefront {
namespace {

constexpr Duration time_for_thorough_checks = 1200ms;

// The checks take several times the memory, and of the stack too.
Limits roomy(Limits limits, Duration time) {
  limits.time = time;
  limits.memory = std::max(limits.memory, std::clamp(4 * limits.memory, gib, 4 * gib));
  return limits;
}

bool has_finished(const Observation& seen) {
  const Verdict verdict = seen.result.verdict;
  return verdict == Verdict::AC || verdict == Verdict::WA || verdict == Verdict::RE;
}

const probe::Fault& fault_of(const Reason& reason) { return std::get<probe::Fault>(reason.fact); }

bool ends_the_run(const Reason& reason) {
  return probe::is_fatal(fault_of(reason).kind) || fault_of(reason).kind == probe::Kind::exit;
}

bool is_stack_overflow(const Reason& reason) {
  return fault_of(reason).kind == probe::Kind::stack_overflow;
}

// A stack that only the checks have filled is no fault of the program's.
Observation run_with(Checks checks, const Incident& incident, Duration time,
                     const std::string& output) {
  Observation seen = probed_run(incident, checks, roomy(incident.limits(), time), output);
  if (std::erase_if(seen.faults, is_stack_overflow) > 0) seen.result.verdict = Verdict::MLE;
  return seen;
}

bool are_same(const std::string& file, const std::string& other) {
  return xxh64(File::open(file)) == xxh64(File::open(other));
}

Reason difference_from(const Observation& checked, const std::string& checked_output,
                       const Incident& incident, const std::string& output) {
  const Verdict verdict = checked.result.verdict;
  if (!has_finished(checked)) return {ChecksFoundNothing{false}};
  const bool has_output = incident.result.verdict == Verdict::WA && fs::exists(output);
  if (verdict == incident.result.verdict && (!has_output || are_same(output, checked_output)))
    return {ChecksFoundNothing{true}};
  // Chance or the clock would make any two runs differ.
  const Temporary again;
  const Result third = incident.rerun(incident.program, incident.limits(), {again.path()});
  if (third.verdict != incident.result.verdict || (has_output && !are_same(output, again.path())))
    return {Unsteady{third.accepted()}};
  return {DiffersUnoptimised{verdict == Verdict::AC}};
}

}  // namespace

Explanation crash_without_checks(const Incident& incident) {
  const Observation seen = probed_run(incident, Checks::none, incident.limits());
  if (seen.faults.empty() || !is_stack_overflow(seen.faults.back())) return seen.faults;
  return {stack_use(seen.samples.back(), fault_of(seen.faults.back()).size)};
}

Explanation faults_in(const Incident& incident, const std::string& output) {
  const Temporary checked_output;
  Observation checked =
      run_with(Checks::thorough, incident, time_for_thorough_checks, checked_output.path());
  if (checked.faults.empty() && !has_finished(checked)) {
    const Duration time = std::clamp<Duration>(30 * incident.result.usage.cpu, 5s, 20s);
    checked = run_with(Checks::quick, incident, time, checked_output.path());
  }
  Explanation faults = checked.faults;
  if (incident.result.verdict == Verdict::RE && std::ranges::none_of(faults, ends_the_run))
    append(faults, crash_without_checks(incident));
  const auto is_bare_signal = [](const Reason& reason) {
    const auto* const fault = reason.as<probe::Fault>();
    return fault != nullptr && fault->kind == probe::Kind::signal;
  };
  if (std::ranges::all_of(faults, is_bare_signal) && (faults.empty() || checked.faults.empty()))
    faults.push_back(difference_from(checked, checked_output.path(), incident, output));
  return faults;
}

Explanation faults_behind_excess(const Incident& incident) {
  const bool is_of_memory = incident.result.verdict == Verdict::MLE;
  Observation checked =
      run_with(Checks::thorough, incident, is_of_memory ? 300ms : time_for_thorough_checks, "");
  // Under the checks, a request that is only a result of the excess may be refused.
  std::erase_if(checked.faults, [](const Reason& reason) {
    return fault_of(reason).kind == probe::Kind::huge_allocation;
  });
  if (!checked.faults.empty() || is_of_memory) return checked.faults;
  // The optimiser turns some endless recursions into endless loops.
  if (!checked.samples.empty() && checked.samples.back().memory.stack > 256 * mib)
    return {stack_use(checked.samples.back(), 0)};
  if (has_finished(checked) && checked.result.usage.cpu < incident.limits().time / 4)
    return {{DiffersUnoptimised{checked.result.accepted()}}};
  return {};
}

}  // namespace wavefront
