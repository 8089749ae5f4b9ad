#include <fmt/format.h>

#include <pugixml.hpp>

#include "judge/base/text.h"
#include "judge/report/data_reports.h"

namespace wavefront {
namespace {

struct SinkWriter : pugi::xml_writer {
  explicit SinkWriter(const TextSink& to) : sink(to) {}
  void write(const void* data, size_t size) override {
    sink({static_cast<const char*>(data), size});
  }

  const TextSink& sink;
};

void set(pugi::xml_node node, const char* name, const std::string& value) {
  node.append_attribute(name) = printable(value).c_str();
}

void add_case(pugi::xml_node suite, const Scorecard& card, const Result& result) {
  pugi::xml_node test = suite.append_child("testcase");
  set(test, "name", result.test.empty() ? "build" : result.test);
  set(test, "classname", card.problem + '.' + card.solution);
  set(test, "time", fmt::format("{:.6f}", to_seconds(result.usage.wall)));
  if (result.accepted()) return;
  pugi::xml_node failure = test.append_child(result.verdict == Verdict::JE ? "error" : "failure");
  set(failure, "type", std::string(name_of(result.verdict)));
  set(failure, "message", result.message);
  std::string details;
  for (const auto& [title, text] : result.exhibits) details += fmt::format("{}:\n{}", title, text);
  failure.text() = details.c_str();
}

}  // namespace

void write_junit(std::span<const Scorecard> cards, const TextSink& sink) {
  pugi::xml_document document;
  pugi::xml_node suites = document.append_child("testsuites");
  for (const Scorecard& card : cards) {
    pugi::xml_node suite = suites.append_child("testsuite");
    const size_t errors = card.count(Verdict::JE);
    set(suite, "name", card.problem + ": " + card.solution);
    set(suite, "tests", std::to_string(card.results.size()));
    set(suite, "failures", std::to_string(card.results.size() - card.count(Verdict::AC) - errors));
    set(suite, "errors", std::to_string(errors));
    for (const Result& result : card.results) add_case(suite, card, result);
  }
  SinkWriter writer(sink);
  document.save(writer, "  ");
}

}  // namespace wavefront
