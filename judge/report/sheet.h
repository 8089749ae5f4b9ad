// Results in words, as the JSON file has them. Pages and rankings are made from these, so that the
// files of several shards can stand in for a run. All their texts are printable.
#pragma once

#include "judge/grading/class_run.h"
#include "judge/judging/scorecard.h"

namespace wavefront {

struct TestRow {
  std::string name;
  Verdict verdict = Verdict::AC;
  Usage usage{};
  std::string message{};
  std::optional<double> score{};
  bool is_sample = false;
  bool is_remembered = false;
  bool has_wrong_files = false;
};

struct GroupRow {
  std::string name;
  std::optional<Verdict> verdict{};  // absent if it was skipped
  std::optional<double> score{};
  std::optional<double> max_score{};
};

struct SolutionRow {
  std::string problem;
  std::string solution;
  std::string contestant{};
  Verdict verdict = Verdict::AC;
  std::optional<double> score{};
  std::optional<double> max_score{};
  std::string fault{};  // in a word, why no file was built: "missing"
  std::vector<GroupRow> groups{};
  std::vector<TestRow> tests{};  // one without a name, if it was not built

  bool was_built() const { return tests.size() != 1 || !tests[0].name.empty(); }
  // "70", or else "JE" or the verdict.
  std::string result() const;
};

struct Sheet {
  std::string title;
  std::vector<SolutionRow> rows{};
  std::string shard{};     // "2/4"
  std::string class_id{};  // the same for all shards of one class
};

SolutionRow row_of(const Scorecard& card);
SolutionRow row_of(const ClassRun::Outcome& outcome);

// A contestant, or in a plain run a solution.
struct Standing {
  size_t rank = 0;
  std::string name{};
  std::vector<const SolutionRow*> results{};  // for each problem; null where it has none
  double total = 0;
  bool is_incomplete = false;  // for a JE

  std::string total_text() const;
};

struct Ranking {
  Words problems;
  std::vector<Standing> standings;  // best first

  explicit Ranking(const Sheet& sheet);
};

}  // namespace wavefront
