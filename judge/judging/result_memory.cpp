#include "judge/judging/result_memory.h"

#include <sstream>

#include "judge/base/hash.h"
#include "judge/base/parallel.h"
#include "judge/program/config.h"

namespace wavefront {
namespace {

std::string key_of(const Problem& problem, const Test& test) {
  const TestSettings& settings = *test.settings;
  const Comparison& rules = problem.comparison_for(test);
  Fingerprint key;
  key.add(hash_if_readable(test.input))
      .add(hash_if_readable(test.answer))
      .add(settings.signature());
  for (const fs::path& file :
       settings.files.empty() ? std::vector<fs::path>() : files_under(settings.files))
    key.add(file.filename().native()).add(hash_if_readable(file));
  key.add(fmt::format("{} {} {} {}", static_cast<int>(rules.spacing), rules.ignore_case,
                      rules.absolute_tolerance.value_or(-1),
                      rules.relative_tolerance.value_or(-1)));
  return key.hex();
}

}  // namespace

ContentKeys::ContentKeys(const Problem& problem, const TestRunner& runner,
                         const std::vector<Test>& all, int jobs)
    : tests(all.size()) {
  Fingerprint key;
  key.add(stamp_of("/proc/self/exe"))
      .add(runner.fingerprint())
      .add(problem.input_file)
      .add(problem.output_file);
  for (const fs::path& folder : config().readable) key.add(folder.native());
  rules = key.add(fmt::format("{} {}", problem.passes, sandbox_is_on())).hex();
  parallel_for(all.size(), jobs, [&](size_t i) { tests[i] = key_of(problem, all[i]); });
}

ResultMemory::ResultMemory(const Problem& problem, const ContentKeys& keys, const Program& program,
                           const Limits& limits, const Remembering& how)
    : problem_(problem),
      keys_(keys),
      how_(how),
      memo_(Fingerprint()
                .add(keys.rules)
                .add(program.fingerprint)
                .add(fmt::format("{} {} {} {}", limits.time.count(), limits.memory, limits.output,
                                 limits.overrun))
                .hex(),
            how.starts_afresh) {}

// A line of figures, and then the message and the feedback.
void ResultMemory::note(size_t test, const Result& result, const DataFiles& read) {
  if (result.verdict == Verdict::JE) return;
  memo_.put(keys_.tests[test] + "-read", read.list());
  const std::string message = how_.message_of(result);
  const auto [cpu, wall, memory] = result.usage;
  memo_.put(
      keys_.tests[test],
      fmt::format("{} {} {} {} {} {} {:d} {}\n{}{}", static_cast<int>(result.verdict), cpu.count(),
                  wall.count(), memory, result.credit ? static_cast<int>(result.credit->kind) : -1,
                  result.credit ? result.credit->value : 0, result.has_wrong_files(),
                  message.size(), message, result.feedback));
}

std::optional<Result> ResultMemory::recall(size_t test) const {
  const std::optional<std::string> text = memo_.find(keys_.tests[test]);
  if (!text ||
      !DataFiles::are_unchanged(memo_.find(keys_.tests[test] + "-read").value_or(""), problem_))
    return std::nullopt;
  const size_t start = text->find('\n') + 1;
  int verdict = 0;
  int64_t cpu = 0;
  int64_t wall = 0;
  uint64_t memory = 0;
  int kind = 0;
  double value = 0;
  bool has_wrong_files = false;
  size_t size = 0;
  std::istringstream(text->substr(0, start)) >> verdict >> cpu >> wall >> memory >> kind >> value >>
      has_wrong_files >> size;
  Result result{.verdict = static_cast<Verdict>(verdict),
                .feedback = text->substr(start + size),
                .usage = {Duration(cpu), Duration(wall), memory},
                .is_remembered = true};
  if (kind >= 0) result.credit = {static_cast<Credit::Kind>(kind), value};
  if (!result.accepted())
    result.failure =
        std::make_shared<Failure>(Failure{Remembered{text->substr(start, size), has_wrong_files}});
  return result;
}

}  // namespace wavefront
