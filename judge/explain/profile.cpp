#include "judge/explain/profile.h"

#include "judge/explain/symbols.h"

namespace wavefront {
namespace {

struct Share {
  Stack stack;
  uint64_t weight;
};

// Adds up by the innermost line, the heaviest first.
std::vector<Share> by_line(const std::vector<Share>& shares) {
  std::vector<Share> lines;
  for (const Share& share : shares) {
    if (share.stack.empty() || share.weight == 0) continue;
    const auto same = std::ranges::find_if(
        lines, [&](const Share& line) { return line.stack[0].is_at(share.stack[0]); });
    if (same == lines.end()) {
      lines.push_back(share);
    } else {
      same->weight += share.weight;
    }
  }
  std::ranges::stable_sort(lines, std::greater(), &Share::weight);
  return lines;
}

// The call that the stack holds again and again, if there is one.
std::optional<Place> recursive_call(const Snapshot& sample) {
  std::vector<Share> calls;
  for (const Place& place : sample.stack) calls.push_back({{place}, 1});
  calls = by_line(calls);
  if (!sample.is_deep || calls.empty() || calls[0].weight < 4) return std::nullopt;
  return calls[0].stack[0];
}

uint64_t heap_of(const probe::Memory& memory) {
  return memory.all - std::min(memory.all, memory.stack + memory.globals);
}

// Where that part of the memory grew the most; where its size is unknown, where the run's last
// samples were taken.
Stack place_of_growth(const std::vector<Snapshot>& samples,
                      const std::function<uint64_t(const probe::Memory&)>& size_of) {
  std::vector<Share> growth;
  uint64_t peak = 0;
  for (size_t i = 0; i < samples.size(); ++i) {
    const uint64_t size = std::max(peak, size_of(samples[i].memory));
    const bool is_late = i + 1 >= samples.size() - samples.size() / 4;
    growth.push_back({samples[i].stack, size > 0 ? size - std::exchange(peak, size) : is_late});
  }
  growth = by_line(growth);
  return growth.empty() ? Stack{} : growth[0].stack;
}

Explanation use_of_globals(const Observation& seen, const Incident& incident, uint64_t at_least) {
  const std::vector<Global> globals = globals_of(seen.binary, incident);
  uint64_t total = 0;
  for (const Global& global : globals) total += global.bytes;
  if (globals.empty() || total < at_least) return {};
  const Global& largest = globals[0];
  const auto place =
      incident.own.first_place_of([&](const Token& token) { return token.text == largest.name; });
  return {{MemoryUse{MemoryUse::Area::globals, total, largest.name, largest.bytes},
           place ? Stack{*place} : Stack{}}};
}

}  // namespace

Explanation hot_lines(const std::vector<Snapshot>& samples) {
  std::vector<Share> shares;
  shares.reserve(samples.size());
  for (const Snapshot& sample : samples) shares.push_back({sample.stack, 1});
  Explanation reasons;
  for (const Share& line : by_line(shares)) {
    const int percent = static_cast<int>((200 * line.weight / samples.size() + 1) / 2);
    if (reasons.size() == 3 || (percent < 10 && !reasons.empty())) break;
    reasons.push_back({HotLine{percent}, line.stack});
  }
  return reasons;
}

Reason stack_use(const Snapshot& deepest, uint64_t bytes) {
  if (const std::optional<Place> call = recursive_call(deepest))
    return {MemoryUse{MemoryUse::Area::recursion, bytes, call->function}, {*call}};
  return {MemoryUse{MemoryUse::Area::locals, bytes}, deepest.stack};
}

Explanation memory_use(const Observation& seen, const Incident& incident) {
  // Globals that do not fit keep a program from starting at all.
  if (seen.samples.empty())
    return seen.binary.empty() ? Explanation{}
                               : use_of_globals(seen, incident, incident.limits().memory);
  const auto all_of = [](const Snapshot& sample) { return sample.memory.all; };
  const bool is_measured = all_of(seen.samples.back()) > 0;
  const Snapshot& peak =
      is_measured ? *std::ranges::max_element(seen.samples, {}, all_of) : seen.samples.back();
  const probe::Memory& memory = peak.memory;
  const uint64_t heap = heap_of(memory);
  if (memory.globals > std::max(heap, memory.stack)) return use_of_globals(seen, incident, 0);
  if (memory.stack > heap) {
    Reason reason = stack_use(peak, memory.stack);
    if (reason.as<MemoryUse>()->area == MemoryUse::Area::locals)
      reason.stack = place_of_growth(seen.samples, &probe::Memory::stack);
    return {reason};
  }
  // The stack of a script, or of a thread, cannot be told from the heap but by its depth.
  if (recursive_call(peak) && memory.stack < 64 * kib) return {stack_use(peak, 0)};
  return {{MemoryUse{MemoryUse::Area::heap, heap}, place_of_growth(seen.samples, heap_of)}};
}

}  // namespace wavefront
