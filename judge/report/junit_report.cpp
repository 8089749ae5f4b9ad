#include <fmt/format.h>

#include <pugixml.hpp>

#include "judge/base/text.h"
#include "judge/report/data_reports.h"
#include "judge/report/wording.h"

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

pugi::xml_node add_case(pugi::xml_node suite, const Scorecard& card, const std::string& name,
                        Duration time) {
  pugi::xml_node test = suite.append_child("testcase");
  set(test, "name", name);
  set(test, "classname", card.problem + '.' + card.submission.name);
  set(test, "time", fmt::format("{:.6f}", to_seconds(time)));
  return test;
}

void add_failure(pugi::xml_node test, Verdict verdict, const std::string& message,
                 const std::vector<Exhibit>& exhibits) {
  pugi::xml_node failure = test.append_child(verdict == Verdict::JE ? "error" : "failure");
  set(failure, "type", std::string(name_of(verdict)));
  set(failure, "message", message);
  std::string details;
  for (const auto& [title, text] : exhibits)
    details += fmt::format("{}:\n{}", title, printable(text));
  failure.text() = details.c_str();
}

}  // namespace

void write_junit(std::span<const Scorecard> cards, const TextSink& sink) {
  pugi::xml_document document;
  pugi::xml_node suites = document.append_child("testsuites");
  for (const Scorecard& card : cards) {
    pugi::xml_node suite = suites.append_child("testsuite");
    const size_t errors = card.count(Verdict::JE);
    const size_t cases = card.build_failure() != nullptr ? 1 : card.results().size();
    set(suite, "name", card.problem + ": " + card.submission.name);
    set(suite, "tests", std::to_string(cases));
    set(suite, "failures", std::to_string(cases - card.count(Verdict::AC) - errors));
    set(suite, "errors", std::to_string(errors));
    if (const BuildFailure* failure = card.build_failure()) {
      add_failure(add_case(suite, card, "build", 0s), card.verdict(), describe(*failure), {});
    }
    for (const Result& result : card.results()) {
      const pugi::xml_node test = add_case(suite, card, result.test, result.usage.wall);
      if (!result.accepted())
        add_failure(test, result.verdict, describe(result), exhibits_of(result));
    }
  }
  SinkWriter writer(sink);
  document.save(writer, "  ");
}

}  // namespace wavefront
