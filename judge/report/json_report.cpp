#include <nlohmann/json.hpp>

#include "judge/base/text.h"
#include "judge/report/data_reports.h"

namespace wavefront {

void write_json(std::span<const Scorecard> cards, const TextSink& sink) {
  const auto milliseconds = [](Duration time) { return static_cast<double>(time.count()) / 1000; };
  // Entry by entry, so that memory does not grow with the number of tests.
  std::string text = "{\"tests\": [";
  const char* separator = "\n  ";
  for (const Scorecard& card : cards) {
    for (const Result& result : card.results) {
      const nlohmann::ordered_json entry = {
          {"problem", printable(card.problem)},       {"solution", printable(card.solution)},
          {"name", printable(result.test)},           {"verdict", name_of(result.verdict)},
          {"cpu_ms", milliseconds(result.usage.cpu)}, {"wall_ms", milliseconds(result.usage.wall)},
          {"memory_kib", result.usage.memory / kib},  {"message", printable(result.message)}};
      text += std::exchange(separator, ",\n  ") + entry.dump();
      if (text.size() > 64 * kib) sink(std::exchange(text, ""));
    }
  }
  sink(text + "\n]}\n");
}

}  // namespace wavefront
