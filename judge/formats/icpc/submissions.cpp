#include "judge/formats/icpc/submissions.h"

#include "judge/formats/own_scoring.h"

#include <algorithm>

#include "judge/base/settings.h"

namespace wavefront {
namespace {

// The format has four verdicts. Its RTE covers a program that breaks the memory or output limit.
std::set<Verdict> verdicts_named(const Words& names) {
  std::set<Verdict> verdicts;
  for (const std::string& name : names) {
    if (name == "AC") {
      verdicts.insert(Verdict::AC);
    } else if (name == "WA") {
      verdicts.insert(Verdict::WA);
    } else if (name == "TLE") {
      verdicts.insert(Verdict::TLE);
    } else if (name == "RTE") {
      verdicts.insert({Verdict::RE, Verdict::MLE, Verdict::OLE});
    } else {
      fail("'{}' is not one of AC, WA, TLE and RTE", name);
    }
  }
  return verdicts;
}

// With scores, the grader's verdict counts, and not those of single tests.
std::optional<Expectation> expectation_of_graded_folder(const std::string& name) {
  static const std::map<std::string, std::string> verdicts = {{"accepted", "AC"},
                                                              {"partially_accepted", "AC"},
                                                              {"wrong_answer", "WA"},
                                                              {"time_limit_exceeded", "TLE"},
                                                              {"run_time_error", "RTE"}};
  if (!verdicts.contains(name)) return std::nullopt;
  return Expectation{.permitted = {},
                     .overall = verdicts_named({verdicts.at(name)}),
                     .is_partial = name == "partially_accepted"};
}

std::optional<Expectation> expectation_of_folder(const std::string& name, bool legacy) {
  const auto expect = [](std::string_view permitted, std::string_view required) {
    return Expectation{verdicts_named(split_words(permitted)),
                       verdicts_named(split_words(required))};
  };
  if (name == "accepted") return expect("AC", "");
  if (name == "wrong_answer") {
    Expectation wrong = expect("AC WA", "WA");
    wrong.use_for_time_limit = !legacy;
    return wrong;
  }
  if (name == "time_limit_exceeded") return expect(legacy ? "AC TLE WA" : "AC TLE", "TLE");
  if (name == "run_time_error") return expect(legacy ? "" : "AC RTE", "RTE");
  if (name == "partially_accepted" && !legacy)
    return Expectation{.permitted = {}, .is_partial = true};
  if (name == "rejected") return expect("", "WA TLE RTE");
  if (name == "brute_force") return expect("AC TLE RTE", "TLE RTE");
  return std::nullopt;
}

// "true", "false", "lower" or "upper".
std::string use_for_time_limit(const Setting& settings) {
  const auto use = settings.find("use_for_time_limit");
  const Words known = {"true", "false", "lower", "upper"};
  std::string word = use ? lowercase(use->text()) : "true";
  if (std::ranges::count(known, word) == 0) use->reject("expected true, false, lower or upper");
  return word;
}

Expectation amended(Expectation expectation, const Setting& settings) {
  for (auto [key, verdicts] : {std::pair{"permitted", &expectation.permitted},
                               std::pair{"required", &expectation.required}}) {
    const auto names = settings.find(key);
    try {
      if (names) *verdicts = verdicts_named(names->words());
    } catch (const Error& error) {
      settings.reject(error.what());
    }
  }
  if (const auto message = settings.find("message")) expectation.message = message->text();
  if (const auto score = settings.find("score")) expectation.score = score_range(*score);
  expectation.use_for_time_limit = use_for_time_limit(settings) != "false";
  return expectation;
}

void add_expectations(Submission& submission, const Setting& settings, const std::string& tests) {
  std::vector<Expectation>& all = submission.expectations;
  const std::string use = use_for_time_limit(settings);
  if (settings.find("permitted") || settings.find("required") || settings.find("message") ||
      settings.find("score")) {
    all.push_back(amended({.permitted = {}, .tests = tests}, settings));
  } else if (use == "false" && tests == "*") {
    // With no rule of its own beside it, it can only be meant for the rules so far.
    for (Expectation& earlier : all) earlier.use_for_time_limit = false;
  }
  if (use == "lower") all.push_back({verdicts_named({"AC", "WA", "RTE"}), {}, tests});
  if (use == "upper") all.push_back({{}, {Verdict::TLE}, tests});
}

void apply_pattern(Submission& submission, const Setting& pattern, const std::string& folder) {
  if (pattern.key() == folder && !submission.expectations.empty()) {
    submission.expectations[0] = amended(submission.expectations[0], pattern);
  } else {
    add_expectations(submission, pattern, "*");
  }
  const Words keys = {"permitted", "required",       "message",           "score",
                      "authors",   "model_solution", "use_for_time_limit"};
  for (const Setting& entry : pattern.entries()) {
    const std::string& key = entry.key();
    if (key == "entrypoint" || key == "language") {
      submission.unsupported = fmt::format("this judge does not do '{}' in submissions.yaml", key);
    } else if (std::ranges::count(keys, key) == 0) {
      if (!entry.is_map()) entry.reject("unknown key" + suggest(key, keys));
      entry.allow_only(keys);
      add_expectations(submission, entry, key);
    }
  }
}

}  // namespace

std::vector<Submission> read_package_submissions(const fs::path& folder, bool legacy,
                                                 const TestSet& tests) {
  std::vector<Setting> patterns;
  if (const fs::path file = folder / "submissions.yaml"; fs::exists(file)) {
    patterns = Setting::load(file).entries();
  }
  std::vector<Submission> submissions;
  for (const FolderEntry& group : list_folder(folder)) {
    for (const FolderEntry& entry : list_folder(folder / group.name)) {
      Submission submission{group.name + '/' + entry.name, {folder / group.name / entry.name}};
      submission.is_accepted = group.name == "accepted";
      auto usual =
          legacy && tests.is_scored ? expectation_of_graded_folder(group.name) : std::nullopt;
      if (!usual) usual = expectation_of_folder(group.name, legacy);
      if (usual) submission.expectations.push_back(*usual);
      for (const Setting& pattern : patterns) {
        if (matches_glob(pattern.key(), submission.name))
          apply_pattern(submission, pattern, group.name);
      }
      if (submission.expectations.empty()) {
        submission.unsupported =
            fmt::format("nothing says what verdict {}/ stands for", group.name);
      }
      submissions.push_back(std::move(submission));
    }
  }
  return submissions;
}

}  // namespace wavefront
