#include <nlohmann/json.hpp>

#include "judge/base/text.h"
#include "judge/report/data_reports.h"
#include "judge/report/reason_wording.h"
#include "judge/report/wording.h"

namespace wavefront {

namespace {

// A whole score is written without a point.
void set_score(nlohmann::ordered_json& json, const char* key, std::optional<double> score) {
  if (!score) return;
  const double rounded = std::round(*score * 1e6) / 1e6;
  json[key] = rounded;
  if (rounded == std::floor(rounded) && std::abs(rounded) < 1e15)
    json[key] = static_cast<int64_t>(rounded);
}

nlohmann::ordered_json names_of(const SolutionRow& row) {
  nlohmann::ordered_json json;
  json["problem"] = row.problem;
  json["solution"] = row.solution;
  if (!row.contestant.empty()) json["contestant"] = row.contestant;
  return json;
}

nlohmann::ordered_json json_of(const SolutionRow& row, const TestRow& test) {
  const auto milliseconds = [](Duration time) { return static_cast<double>(time.count()) / 1000; };
  nlohmann::ordered_json json = names_of(row);
  json["name"] = test.name;
  json["verdict"] = name_of(test.verdict);
  json["cpu_ms"] = milliseconds(test.usage.cpu);
  json["wall_ms"] = milliseconds(test.usage.wall);
  json["memory_kib"] = test.usage.memory / kib;
  json["message"] = test.message;
  set_score(json, "score", test.score);
  if (test.is_sample) json["sample"] = true;
  if (test.is_remembered) json["remembered"] = true;
  if (test.has_wrong_files) json["wrong_files"] = true;
  return json;
}

nlohmann::ordered_json json_of(const SolutionRow& row) {
  nlohmann::ordered_json json = names_of(row);
  json["verdict"] = name_of(row.verdict);
  set_score(json, "score", row.score);
  set_score(json, "max_score", row.max_score);
  if (!row.fault.empty()) json["fault"] = row.fault;
  for (const GroupRow& group : row.groups) {
    nlohmann::ordered_json& entry = json["groups"].emplace_back();
    entry["name"] = group.name;
    if (group.verdict) entry["verdict"] = name_of(*group.verdict);
    set_score(entry, "score", group.score);
    set_score(entry, "max_score", group.max_score);
  }
  return json;
}

std::string text_in(const nlohmann::ordered_json& json, const char* key) {
  return printable(json.value(key, ""));
}

std::optional<double> score_in(const nlohmann::ordered_json& json, const char* key) {
  return json.contains(key) ? std::optional(json.at(key).get<double>()) : std::nullopt;
}

Verdict verdict_in(const nlohmann::ordered_json& json) {
  const auto* const name = std::ranges::find(verdict_names, text_in(json, "verdict"));
  if (name == verdict_names.end()) fail("'{}' is not a verdict", text_in(json, "verdict"));
  return static_cast<Verdict>(name - verdict_names.begin());
}

Sheet sheet_in(const nlohmann::ordered_json& json) {
  Sheet sheet{text_in(json, "title"), {}, text_in(json, "shard"), text_in(json, "class")};
  if (sheet.class_id.empty()) fail("'judge grade --json' has not written it");
  std::map<std::pair<std::string, std::string>, size_t> rows;
  for (const auto& each : json.at("solutions")) {
    SolutionRow row{text_in(each, "problem"),    text_in(each, "solution"),
                    text_in(each, "contestant"), verdict_in(each),
                    score_in(each, "score"),     score_in(each, "max_score"),
                    text_in(each, "fault")};
    for (const auto& group : each.value("groups", nlohmann::ordered_json::array())) {
      row.groups.push_back(
          {text_in(group, "name"),
           group.contains("verdict") ? std::optional(verdict_in(group)) : std::nullopt,
           score_in(group, "score"), score_in(group, "max_score")});
    }
    rows[{row.contestant, row.problem}] = sheet.rows.size();
    sheet.rows.push_back(std::move(row));
  }
  for (const auto& test : json.at("tests")) {
    const auto time = [&](const char* key) { return from_seconds(test.value(key, 0.0) / 1000); };
    sheet.rows[rows.at({text_in(test, "contestant"), text_in(test, "problem")})].tests.push_back(
        {text_in(test, "name"),
         verdict_in(test),
         {time("cpu_ms"), time("wall_ms"), test.value("memory_kib", uint64_t{0}) * kib},
         text_in(test, "message"),
         score_in(test, "score"),
         test.contains("sample"),
         test.contains("remembered"),
         test.contains("wrong_files")});
  }
  return sheet;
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

void write_json(const Sheet& sheet, const Explanation& explanation, const TextSink& sink) {
  nlohmann::ordered_json why = json_of(explanation);
  // Entry by entry, since a whole document takes ten times the memory of its text.
  std::string text = "{\"tests\": [";
  const char* separator = "\n  ";
  const auto add = [&](const nlohmann::ordered_json& entry) {
    text += std::exchange(separator, ",\n  ") + entry.dump();
    if (text.size() > 64 * kib) sink(std::exchange(text, ""));
  };
  for (const SolutionRow& row : sheet.rows) {
    for (const TestRow& test : row.tests) {
      nlohmann::ordered_json entry = json_of(row, test);
      if (test.verdict != Verdict::AC && test.verdict != Verdict::JE && !why.is_null())
        entry["explanation"] = std::exchange(why, nullptr);
      add(entry);
    }
  }
  text += "\n], \"solutions\": [";
  separator = "\n  ";
  for (const SolutionRow& row : sheet.rows) add(json_of(row));
  text += "\n]";
  if (!sheet.class_id.empty()) {
    text += fmt::format(R"(, "title": {}, "class": "{}", "shard": "{}")",
                        nlohmann::ordered_json(sheet.title).dump(), sheet.class_id, sheet.shard);
  }
  sink(text);
}

Sheet read_json(const fs::path& file) {
  const std::string text = read_file(file);
  try {
    return sheet_in(nlohmann::ordered_json::parse(text));
  } catch (const std::exception& error) {
    fail("{} is not a part of a grading: {}", display_path(file), error.what());
  }
}

}  // namespace wavefront
