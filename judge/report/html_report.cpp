#include "judge/report/html_report.h"

#include <kainjow/mustache.hpp>

#include "judge/base/places.h"
#include "judge/report/wording.h"

namespace wavefront {
namespace {

using Data = kainjow::mustache::data;
using List = kainjow::mustache::list;

// The library takes an empty text for true.
Data or_false(const std::string& text) { return text.empty() ? Data(false) : Data(text); }

// {{> NAME}} stands for that file.
std::string page_template(const std::string& name) {
  std::string text = read_file(shared_folder("pages") / name);
  for (size_t start = 0; (start = text.find("{{> ")) != std::string::npos;) {
    const size_t end = text.find("}}", start);
    text.replace(start, end + 2 - start,
                 read_file(shared_folder("pages") / text.substr(start + 4, end - start - 4)));
  }
  return text;
}

std::string rendered_page(kainjow::mustache::mustache& page, const Data& data) {
  std::string text = page.render(data);
  if (!page.is_valid()) fail("a page's template is damaged: {}", page.error_message());
  return text;
}

std::string score_text(std::optional<double> score, std::optional<double> max_score) {
  return score ? score_out_of(*score, max_score.value_or(unbounded)) : "";
}

const char* tone_of(Verdict verdict, std::optional<double> score = {},
                    std::optional<double> max_score = {}) {
  if (verdict == Verdict::JE) return "fault";
  if (score && max_score > 0) return score == max_score ? "full" : score > 0 ? "part" : "none";
  return verdict == Verdict::AC ? "full" : score > 0 ? "part" : "none";
}

// A program chooses a part of any message about it, so each may tell of the input.
std::string message_for_contestant(const TestRow& test) {
  constexpr const char* meanings[] = {"",
                                      "wrong answer",
                                      "too slow, or waiting",
                                      "too much memory",
                                      "too much output",
                                      "crashed",
                                      "",
                                      "the problem is at fault, and not your program"};
  const bool is_safe = test.verdict != Verdict::JE && (test.is_sample || test.name.empty());
  if (!is_safe && test.has_wrong_files)
    return "it does not use the files or the standard streams that the problem names";
  return is_safe ? test.message : meanings[static_cast<int>(test.verdict)];
}

Data data_of(const TestRow& test, bool is_for_contestant) {
  Data data;
  data.set("test", test.name);
  data.set("verdict", std::string(name_of(test.verdict)));
  data.set("tone", tone_of(test.verdict, test.verdict == Verdict::AC ? std::nullopt : test.score));
  data.set("time", format_duration(test.usage.cpu));
  data.set("memory", format_size(test.usage.memory));
  data.set("message", or_false(is_for_contestant ? message_for_contestant(test) : test.message));
  return data;
}

Data data_of(const SolutionRow& row, bool is_for_contestant) {
  Data data;
  data.set("problem", row.problem);
  data.set("file", row.solution);
  data.set("result", row.result());
  data.set("score", score_text(row.score, row.max_score));
  data.set("order", row.score ? format_score(*row.score) : row.verdict == Verdict::AC ? "1" : "-1");
  data.set("tone", tone_of(row.verdict, row.score, row.max_score));
  data.set("verdict", row.fault.empty() ? std::string(name_of(row.verdict)) : row.fault);
  data.set("has_reason", Data(row.score && row.verdict != Verdict::AC));
  data.set("not_built", row.was_built() ? Data(false) : data_of(row.tests[0], is_for_contestant));
  List groups;
  // Where each test is a group, as in most of LemonLime's problems, they would only repeat the
  // tests.
  const bool shows_groups = row.groups.size() != row.tests.size() ||
                            !std::ranges::all_of(row.groups, [](const GroupRow& group) {
                              return group.verdict.has_value();
                            });
  for (const GroupRow& group : shows_groups ? row.groups : std::vector<GroupRow>()) {
    Data& entry = groups.emplace_back();
    entry.set("group", group.name);
    entry.set("verdict", group.verdict ? std::string(name_of(*group.verdict)) : "skipped");
    entry.set("tone", tone_of(group.verdict.value_or(Verdict::WA), group.score, group.max_score));
    entry.set("score", score_text(group.score, group.max_score));
  }
  data.set("has_groups", Data(!groups.empty()));
  data.set("groups", groups);
  List tests;
  for (const TestRow& test : row.tests) tests.push_back(data_of(test, is_for_contestant));
  data.set("tests", tests);
  return data;
}

// An image cannot run scripts, as a picture within the page could.
std::string data_url(const std::string& svg) {
  std::string url = "data:image/svg+xml,";
  for (const unsigned char byte : svg)
    url += is_word_byte(byte) ? std::string(1, byte) : fmt::format("%{:02X}", byte);
  return url;
}

// How many each test has stopped.
Data statistics_of(const Ranking& ranking, size_t problem) {
  std::map<std::string, std::pair<size_t, size_t>, decltype(&natural_less)> counts(natural_less);
  for (const Standing& standing : ranking.standings) {
    const SolutionRow* const row = standing.results[problem];
    if (row == nullptr || !row->was_built()) continue;
    for (const TestRow& test : row->tests) {
      auto& [stopped, tried] = counts[test.name];
      stopped += test.verdict != Verdict::AC && test.verdict != Verdict::JE ? 1 : 0;
      ++tried;
    }
  }
  List tests;
  for (const auto& [name, count] : counts) {
    Data& entry = tests.emplace_back();
    entry.set("test", name);
    entry.set("stopped", std::to_string(count.first));
    entry.set("tried", std::to_string(count.second));
  }
  Data data;
  data.set("problem", ranking.problems[problem]);
  data.set("tests", tests);
  return data;
}

}  // namespace

std::string scoreboard_page(const Sheet& sheet, const Ranking& ranking,
                            const std::map<std::string, std::string>& pictures) {
  kainjow::mustache::mustache details(page_template("sheet.html"));
  List standings;
  std::string sheets;  // One at a time, since the library's values are large.
  size_t id = 0;
  for (const Standing& standing : ranking.standings) {
    List cells;
    for (const SolutionRow* row : standing.results) {
      Data& cell = cells.emplace_back();
      cell.set("id", or_false(row != nullptr ? fmt::format("r{}", ++id) : ""));
      if (row == nullptr) continue;
      Data whole = data_of(*row, false);
      for (const char* key : {"result", "order", "tone", "verdict", "has_reason"})
        cell.set(key, *whole.get(key));
      whole.set("id", *cell.get("id"));
      whole.set("name", standing.name);
      sheets += rendered_page(details, whole);
    }
    Data& entry = standings.emplace_back();
    entry.set("rank", std::to_string(standing.rank));
    entry.set("name", standing.name);
    entry.set("total", standing.total_text());
    entry.set("order", format_score(standing.total));
    entry.set("cells", cells);
  }
  List problems;
  for (size_t i = 0; i < ranking.problems.size(); ++i) {
    const auto picture = pictures.find(ranking.problems[i]);
    problems.emplace_back(statistics_of(ranking, i))
        .set("picture", or_false(picture != pictures.end() ? data_url(picture->second) : ""));
  }
  Data data;
  data.set("title", sheet.title);
  data.set("has_scores", Data(std::ranges::any_of(sheet.rows, [](const SolutionRow& row) {
             return row.score.has_value();
           })));
  data.set("standings", standings);
  data.set("problems", problems);
  data.set("sheets", sheets);
  kainjow::mustache::mustache page(page_template("scoreboard.html"));
  return rendered_page(page, data);
}

std::string contestant_page(const Sheet& sheet, const Standing& standing) {
  static kainjow::mustache::mustache page(page_template("contestant.html"));
  List results;
  for (const SolutionRow* row : standing.results) {
    if (row != nullptr) results.push_back(data_of(*row, true));
  }
  Data data;
  data.set("title", sheet.title);
  data.set("name", standing.name);
  data.set("total", standing.total_text());
  data.set("results", results);
  return rendered_page(page, data);
}

}  // namespace wavefront
