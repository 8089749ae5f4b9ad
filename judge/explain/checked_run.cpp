#include "judge/explain/checked_run.h"

#include <set>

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

// A hash is multiplied again and again by one odd number, and is meant to wrap: it has no modulus.
bool is_of_a_hash(const Reason& reason, const Explanation& all) {
  if (fault_of(reason).kind != probe::Kind::overflow || reason.stack.empty()) return false;
  const Place& place = reason.stack[0];
  const Words lines = lines_of_source(place.file);
  for (size_t line = place.line; line <= std::min(place.line + 2, lines.size()); ++line) {
    if (contains(lines[line - 1], "%") && !contains(lines[line - 1], "\"")) return false;
  }
  std::set<std::string> factors;
  for (const Reason& other : all) {
    const probe::Fault& fault = fault_of(other);
    if (other.stack.empty() || !other.stack[0].is_at(place) || fault.detail != std::string("*"))
      continue;
    for (const std::string& factor : std::set<std::string>{fault.left, fault.right}) {
      if (factor.size() > 1 && factor.back() % 2 == 1 && !factors.insert(factor).second)
        return true;
    }
  }
  return false;
}

struct CheckedRun : Observation {
  Stack hash{};  // where one overflows
};

// Of the faults that the program survives, only the first is kept: the others may follow from it.
CheckedRun sifted(Observation seen) {
  CheckedRun run{std::move(seen)};
  const Explanation all = std::exchange(run.faults, {});
  for (const Reason& reason : all) {
    if (is_stack_overflow(reason)) {
      run.result.verdict = Verdict::MLE;  // The checks themselves may have filled it.
    } else if (is_of_a_hash(reason, all)) {
      run.hash = reason.stack;
    } else if (run.faults.empty() || ends_the_run(reason)) {
      run.faults.push_back(reason);
    }
  }
  return run;
}

CheckedRun run_with(Checks checks, const Incident& incident, Duration time,
                    const std::string& output) {
  return sifted(probed_run(incident, checks, roomy(incident.limits(), time), output));
}

bool are_same(const std::string& file, const std::string& other) {
  return xxh64(File::open(file)) == xxh64(File::open(other));
}

Reason difference_from(const CheckedRun& checked, const std::string& checked_output,
                       const Incident& incident, const std::string& output) {
  const Verdict verdict = checked.result.verdict;
  Reason nothing = checked.hash.empty() ? Reason{ChecksFoundNothing{has_finished(checked)}}
                                        : Reason{HashOverflow{}, checked.hash};
  if (!has_finished(checked)) return nothing;
  const bool has_output = incident.result.verdict == Verdict::WA && fs::exists(output);
  if (verdict == incident.result.verdict && (!has_output || are_same(output, checked_output)))
    return nothing;
  // Chance or the clock would make any two runs differ.
  const Temporary again;
  const Result third = incident.rerun(incident.program, incident.limits(), {again.path()});
  if (third.verdict != incident.result.verdict || (has_output && !are_same(output, again.path())))
    return {Unsteady{third.accepted()}};
  return {DiffersUnoptimised{verdict == Verdict::AC}};
}

}  // namespace

bool finds_fault(const Incident& incident, const Program& probed) {
  return !sifted(
              faults_of_run(incident, probed, roomy(incident.limits(), 2 * incident.limits().time)))
              .faults.empty();
}

Explanation crash_without_checks(const Incident& incident) {
  const Observation seen = probed_run(incident, Checks::none, incident.limits());
  if (seen.faults.empty() || !is_stack_overflow(seen.faults.back())) return seen.faults;
  return {stack_use(seen.samples.back(), fault_of(seen.faults.back()).size)};
}

Explanation faults_in(const Incident& incident, const std::string& output) {
  const Temporary checked_output;
  CheckedRun checked =
      run_with(Checks::thorough, incident, time_for_thorough_checks, checked_output.path());
  if (checked.faults.empty() && !has_finished(checked)) {
    const Duration time = std::clamp<Duration>(30 * incident.result.usage.cpu, 5s, 20s);
    checked = run_with(Checks::quick, incident, time, checked_output.path());
  }
  Explanation faults = checked.faults;
  if (incident.result.cause<Termination>() != nullptr && std::ranges::none_of(faults, ends_the_run))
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
  CheckedRun checked =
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
