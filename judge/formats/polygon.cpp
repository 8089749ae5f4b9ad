#include "judge/formats/polygon.h"

#include <pugixml.hpp>

#include "judge/formats/test_list.h"
#include "judge/program/config.h"

namespace wavefront {
namespace {

using Xml = pugi::xml_node;

std::string attribute(Xml node, const char* name) { return node.attribute(name).value(); }

double points_of(Xml node) {
  return about("points", [&] { return parse_number(node.attribute("points").as_string("0")); });
}

// Absent for a solution that is not to be run.
std::optional<Expectation> expectation_of_tag(const std::string& tag) {
  using enum Verdict;
  static const std::map<std::string, Expectation> by_tag = {
      {"main", {{AC}}},
      {"accepted", {{AC}}},
      {"wrong-answer", {{AC, WA}, {WA}}},
      {"presentation-error", {{AC, WA}, {WA}}},
      {"time-limit-exceeded", {{AC, TLE}, {TLE}}},
      {"memory-limit-exceeded", {{AC, MLE}, {MLE}}},
      {"time-limit-exceeded-or-accepted", {{AC, TLE}}},
      {"time-limit-exceeded-or-memory-limit-exceeded", {{AC, TLE, MLE}, {TLE, MLE}}},
      {"rejected", {{}, {WA, TLE, MLE, OLE, RE}}}};
  const auto found = by_tag.find(tag);
  return found == by_tag.end() ? std::nullopt : std::optional(found->second);
}

class PolygonReader {
 public:
  PolygonReader(Problem& problem, Xml root)
      : problem_(problem),
        root_(root),
        judging_(root.child("judging")),
        assets_(root.child("assets")),
        testset_(judging_.find_child_by_attribute("testset", "name", "tests")) {}

  void read() {
    if (!testset_) fail("there is no testset named 'tests'");
    if (judging_.attribute("run-count").as_int(1) > 1)
      fail<Unsupported>("this judge does not do Polygon's problems that run twice");
    if (!assets_.child("scorer").empty() || !assets_.child("programs").empty())
      fail<Unsupported>("this judge does not do Polygon's scorers");
    read_limits();
    read_statement();
    read_tools();
    read_solutions();
    read_tests();
    read_tests_of_tools();
  }

 private:
  fs::path file_at(Xml node) const {
    return existing_file_within(problem_.folder, attribute(node, "path"));
  }

  Source source_of(Xml node) const {
    return {.path = file_at(node.child("source")), .package = problem_.folder};
  }

  // A pattern is a path with %02d or the like in it.
  fs::path numbered(Xml testset, const char* pattern, size_t number) const {
    std::string path = testset.child_value(pattern);
    const size_t start = path.find('%');
    const size_t end = path.find('d', start);
    if (end == std::string::npos) fail("{} has no %d in it", pattern);
    const int width = std::clamp(std::atoi(path.c_str() + start + 1), 1, 9);
    return file_within(problem_.folder,
                       path.replace(start, end + 1 - start, fmt::format("{:0{}}", number, width)));
  }

  void read_limits() {
    const auto text_of = [&](const char* name) {
      return std::string(trim(testset_.child_value(name)));
    };
    problem_.limits.time =
        about("time-limit", [&] { return parse_duration(text_of("time-limit") + "ms"); });
    problem_.limits.memory =
        about("memory-limit", [&] { return parse_size(text_of("memory-limit") + "B"); });
    problem_.tool_limits.time = std::max<Duration>(60s, 2 * problem_.limits.time);
    problem_.too_slow_margin = 1;
    problem_.input_file = fs::path(attribute(judging_, "input-file")).filename();
    problem_.output_file = fs::path(attribute(judging_, "output-file")).filename();
    if (problem_.input_file == "stdin") problem_.input_file.clear();
    if (problem_.output_file == "stdout") problem_.output_file.clear();
  }

  void read_statement() {
    Xml name = root_.child("names").find_child_by_attribute("language", "english");
    if (!name) name = root_.child("names").first_child();
    if (!name) return;
    problem_.title = attribute(name, "value");
    const std::string language = fs::path(attribute(name, "language")).filename();
    for (const auto& [heading, file] : {std::pair{"", "legend"},
                                        {"Input", "input"},
                                        {"Output", "output"},
                                        {"Interaction", "interaction"},
                                        {"Scoring", "scoring"},
                                        {"Notes", "notes"}}) {
      const fs::path path =
          problem_.folder / "statement-sections" / language / (std::string(file) + ".tex");
      if (fs::exists(path)) problem_.statement.latex.emplace_back(heading, path);
    }
    problem_.statement.html = problem_.folder / "statements/.html" / language / "problem.html";
  }

  void read_tools() {
    if (const Xml checker = assets_.child("checker")) problem_.checkers = {{source_of(checker)}};
    if (const Xml interactor = assets_.child("interactor"))
      problem_.interactor = {source_of(interactor)};
    for (const Xml parent : {assets_, assets_.child("validators")}) {
      for (const Xml validator : parent.children("validator"))
        problem_.validators.push_back({source_of(validator)});
    }
    // A grader, or a header for it.
    for (const Xml resource : root_.child("files").child("resources").children("file")) {
      if (!resource.child("assets").find_child_by_attribute("name", "solution")) continue;
      const fs::path file = file_at(resource);
      const Language* const language = language_with_extension(file.extension());
      problem_.included.push_back(
          {language != nullptr ? language->name : "cpp", file, file.filename()});
    }
  }

  void read_solutions() {
    for (const Xml solution : assets_.child("solutions").children("solution")) {
      const std::string tag = attribute(solution, "tag");
      Submission submission{attribute(solution.child("source"), "path"), source_of(solution)};
      submission.source.included = problem_.included;
      submission.is_accepted = tag == "main" || tag == "accepted";
      if (const auto expectation = expectation_of_tag(tag)) {
        submission.expectations = {*expectation};
      } else {
        submission.unsupported = fmt::format("it is tagged '{}'", tag);
      }
      if (tag == "main") problem_.reference = submission.source;
      auto& all = problem_.submissions;
      all.insert(tag == "main" ? all.begin() : all.end(), std::move(submission));
    }
  }

  Recipe recipe_for(Xml test) const {
    Words words = split_at(attribute(test, "cmd"), " \t");
    if (words.empty()) fail("it is missing, and has no command to generate it");
    for (const Xml executable : root_.child("files").child("executables").children("executable")) {
      if (fs::path(attribute(executable.child("source"), "path")).stem() != words[0]) continue;
      words.erase(words.begin());
      return {words, "", source_of(executable), fs::path(attribute(test, "from-file")).filename()};
    }
    fail("there is no generator named '{}'", words[0]);
  }

  DeclaredTest test_at(Xml node, size_t number) const {
    const TestFiles files{numbered(testset_, "input-path-pattern", number),
                          numbered(testset_, "answer-path-pattern", number)};
    auto settings = std::make_shared<TestSettings>();
    Words& arguments = settings->validator_arguments[""] = {"--testset", "tests"};
    if (!attribute(node, "group").empty())
      arguments.insert(arguments.end(), {"--group", attribute(node, "group")});
    settings->is_sample = node.attribute("sample").as_bool();
    DeclaredTest test{fs::path(files.input).filename(), files, std::move(settings)};
    if (fs::exists(files.input) && fs::exists(files.answer)) return test;
    about("test " + test.name, [&] {
      test.data = fs::exists(files.input) ? Recipe{.arguments = {}, .stored_input = files.input}
                                          : recipe_for(node);
      if (!problem_.reference) fail("it has no answer, and there is no main solution");
    });
    return test;
  }

  void read_tests() {
    std::vector<DeclaredTest> tests;
    std::vector<Xml> nodes;
    for (const Xml node : testset_.child("tests").children("test")) {
      tests.push_back(test_at(node, tests.size() + 1));
      nodes.push_back(node);
    }
    problem_.tests = TestSet::pass_fail(std::move(tests),
                                        {problem_.folder / "tests", problem_.folder / "statements",
                                         problem_.folder / "statement-sections"});
    Group root = Group::sum_of(groups_of(nodes));
    if (root.max_score == 0) return;
    const bool is_percent = testset_.attribute("treat-points-from-checker-as-percent").as_bool();
    for (const Group& group : root.groups) {
      for (const auto& [test, points] : group.tests) {
        unshared(problem_.tests.tests[test].settings).full_marks = is_percent ? 100 : points;
      }
    }
    problem_.tests.score_by(std::move(root));
  }

  std::vector<Group> groups_of(const std::vector<Xml>& tests) const {
    Words names;
    std::map<std::string, std::vector<Group::Member>> members;
    for (size_t i = 0; i < tests.size(); ++i) {
      const std::string name = attribute(tests[i], "group");
      if (!members.contains(name)) names.push_back(name);
      members[name].push_back({i, points_of(tests[i])});
    }
    std::vector<Group> groups;
    // A group comes after those that it depends on.
    const std::function<void(const std::string&)> add = [&](const std::string& name) {
      const auto tests_of_group = members.extract(name);
      if (!tests_of_group) return;
      Group group = group_named(name, tests_of_group.mapped());
      for (const std::string& needed : group.prerequisites) {
        add(needed);
        if (std::ranges::count(groups, needed, &Group::name) == 0)
          fail("the group {} depends on {}, which has no tests or depends on it in turn", name,
               needed);
      }
      groups.push_back(std::move(group));
    };
    for (const std::string& name : names) add(name);
    return groups;
  }

  Group group_named(const std::string& name, const std::vector<Group::Member>& tests) const {
    const Xml node =
        testset_.child("groups").find_child_by_attribute("group", "name", name.c_str());
    Group group = Group::sum_of(name.empty() ? "tests" : name, tests);
    if (attribute(node, "points-policy") == "complete-group") {
      group = Group::subtask(name,
                             node.attribute("points").empty() ? group.max_score : points_of(node));
      for (const Group::Member& member : tests)
        group.tests.push_back({member.test, group.max_score});
    }
    for (const Xml dependency : node.child("dependencies").children("dependency"))
      group.prerequisites.push_back(attribute(dependency, "group"));
    return group;
  }

  // Calls `take` with each of a tool's own tests whose files are there.
  void for_tests_of(Xml tool, const std::function<void(Xml, size_t, const Test&)>& take) const {
    const Xml testset = tool.child("testset");
    size_t number = 0;
    for (const Xml node : testset.child("tests").children("test")) {
      const fs::path input = numbered(testset, "input-path-pattern", ++number);
      auto settings = std::make_shared<TestSettings>();
      for (const std::string option : {"testset", "group"}) {
        Words& arguments = settings->validator_arguments[""];
        if (const std::string value = attribute(node, option.c_str()); !value.empty())
          arguments.insert(arguments.end(), {"--" + option, value});
      }
      if (fs::exists(input))
        take(node, number, {input.lexically_relative(problem_.folder), input, "", settings});
    }
  }

  void read_tests_of_tools() {
    for_tests_of(assets_.child("validators").child("validator"),
                 [&](Xml node, size_t, const Test& test) {
                   if (attribute(node, "verdict") == "invalid")
                     problem_.invalid_inputs.push_back(test);
                 });
    const Xml testset = assets_.child("checker").child("testset");
    for_tests_of(assets_.child("checker"), [&](Xml node, size_t number, Test test) {
      const std::string verdict = attribute(node, "verdict");
      if (verdict != "ok" && verdict != "wrong-answer" && verdict != "presentation-error") return;
      test.answer = numbered(testset, "answer-path-pattern", number);
      problem_.output_examples.push_back(
          {test, numbered(testset, "output-path-pattern", number), verdict == "ok", false});
    });
  }

  Problem& problem_;
  Xml root_;
  Xml judging_;
  Xml assets_;
  Xml testset_;
};

}  // namespace

bool is_polygon_package(const fs::path& folder) {
  const fs::path file = folder / "problem.xml";
  return access(file.c_str(), R_OK) == 0 && !fs::exists(folder / "problem.yaml") &&
         contains(read_file(file), "<judging");
}

Problem load_polygon_package(const fs::path& folder) {
  const std::string name = display_path(folder / "problem.xml");
  const std::string text = read_file(folder / "problem.xml");
  pugi::xml_document document;
  if (const pugi::xml_parse_result parsed = document.load_buffer(text.data(), text.size());
      !parsed) {
    const std::string_view before = std::string_view(text).substr(0, parsed.offset);
    fail("{}:{}: not valid XML: {}", name, std::ranges::count(before, '\n') + 1,
         parsed.description());
  }
  Problem problem = Problem::named(folder.filename(), folder);
  problem.takes_new_tests = false;
  problem.pins_its_tests = false;
  about(name, [&] { PolygonReader(problem, document.child("problem")).read(); });
  return problem;
}

}  // namespace wavefront
