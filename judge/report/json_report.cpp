#include <nlohmann/json.hpp>

#include "judge/base/text.h"
#include "judge/report/data_reports.h"
#include "judge/report/reason_wording.h"
#include "judge/report/wording.h"

namespace wavefront {

namespace {

// A whole score is written without a point.
void set_score(nlohmann::ordered_json& json, const char* key, std::optional<double> score) {
  if (!score || *score == unbounded) return;
  const double rounded = std::round(*score * 1e6) / 1e6;
  json[key] = rounded;
  if (rounded == std::floor(rounded) && std::abs(rounded) < 1e15)
    json[key] = static_cast<int64_t>(rounded);
}

nlohmann::ordered_json names_of(const Scorecard& card) {
  nlohmann::ordered_json json = {{"problem", printable(card.problem)},
                                 {"solution", printable(card.submission.name)}};
  if (!card.submission.contestant.empty())
    json["contestant"] = printable(card.submission.contestant);
  return json;
}

nlohmann::ordered_json json_of(const Scorecard& card) {
  nlohmann::ordered_json json = names_of(card);
  json["verdict"] = name_of(card.verdict());
  set_score(json, "score", card.score());
  set_score(json, "max_score", card.max_score);
  for (const GroupResult* group : card.groups()) {
    nlohmann::ordered_json entry = {{"name", printable(group->name)}};
    if (group->state == GroupResult::State::judged) entry["verdict"] = name_of(group->verdict);
    if (group->verdict != Verdict::JE) set_score(entry, "score", group->score);
    set_score(entry, "max_score", group->max_score);
    json["groups"].push_back(std::move(entry));
  }
  return json;
}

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
                         const std::string& message, std::optional<double> score) {
      nlohmann::ordered_json entry = names_of(card);
      entry["name"] = printable(test);
      entry["verdict"] = name_of(verdict);
      entry["cpu_ms"] = milliseconds(usage.cpu);
      entry["wall_ms"] = milliseconds(usage.wall);
      entry["memory_kib"] = usage.memory / kib;
      entry["message"] = message;
      set_score(entry, "score", score);
      if (verdict != Verdict::AC && verdict != Verdict::JE && !why.is_null())
        entry["explanation"] = std::exchange(why, nullptr);
      text += std::exchange(separator, ",\n  ") + entry.dump();
      if (text.size() > 64 * kib) sink(std::exchange(text, ""));
    };
    if (const BuildFailure* failure = card.build_failure())
      add("", card.verdict(), {}, describe(*failure), {});
    for (const Result& result : card.results())
      add(result.test, result.verdict, result.usage, describe(result), result.score);
  }
  text += "\n], \"solutions\": [";
  separator = "\n  ";
  for (const Scorecard& card : cards)
    text += std::exchange(separator, ",\n  ") + json_of(card).dump();
  sink(text + "\n]");
}

}  // namespace wavefront
