#include <nlohmann/json.hpp>

#include "judge/base/text.h"
#include "judge/report/data_reports.h"
#include "judge/report/reason_wording.h"
#include "judge/report/wording.h"

namespace wavefront {

namespace {

// The place is the first cause's. The text has a line for each cause.
nlohmann::ordered_json json_of(const Explanation& explanation) {
  nlohmann::ordered_json json;
  Words lines;
  for (const Reason& reason : explanation) {
    if (!reason.is_cause()) continue;
    const Place* const place = reason.stack.empty() ? nullptr : reason.stack.data();
    if (place != nullptr && lines.empty())
      json = {{"file", printable(display_path(place->file))}, {"line", place->line}};
    lines.push_back((place != nullptr && !lines.empty() ? describe(*place) + ": " : "") +
                    describe(reason));
  }
  if (!lines.empty()) json["text"] = fmt::to_string(fmt::join(lines, "\n"));
  return json;
}

}  // namespace

void write_json(std::span<const Scorecard> cards, const Explanation& explanation,
                const TextSink& sink) {
  nlohmann::ordered_json why = json_of(explanation);
  const auto milliseconds = [](Duration time) { return static_cast<double>(time.count()) / 1000; };
  // Entry by entry, so that memory does not grow with the number of tests.
  std::string text = "{\"tests\": [";
  const char* separator = "\n  ";
  for (const Scorecard& card : cards) {
    const auto add = [&](const std::string& test, Verdict verdict, const Usage& usage,
                         const std::string& message) {
      nlohmann::ordered_json entry = {{"problem", printable(card.problem)},
                                      {"solution", printable(card.submission.name)},
                                      {"name", printable(test)},
                                      {"verdict", name_of(verdict)},
                                      {"cpu_ms", milliseconds(usage.cpu)},
                                      {"wall_ms", milliseconds(usage.wall)},
                                      {"memory_kib", usage.memory / kib},
                                      {"message", message}};
      if (verdict != Verdict::AC && verdict != Verdict::JE && !why.is_null())
        entry["explanation"] = std::exchange(why, nullptr);
      text += std::exchange(separator, ",\n  ") + entry.dump();
      if (text.size() > 64 * kib) sink(std::exchange(text, ""));
    };
    if (const BuildFailure* failure = card.build_failure())
      add("", card.verdict(), {}, describe(*failure));
    for (const Result& result : card.results())
      add(result.test, result.verdict, result.usage, describe(result));
  }
  sink(text + "\n]");
}

}  // namespace wavefront
