#include "judge/report/wording.h"

#include "judge/program/diagnostics.h"

#include <fmt/ranges.h>

namespace wavefront {
namespace {

struct CauseInWords {
  const std::string& feedback;

  std::string operator()(const Termination& termination) const { return termination.describe(); }
  std::string operator()(const Mismatch& mismatch) const { return describe(mismatch); }
  std::string operator()(const Rejection& rejection) const {
    return trim(feedback).empty() ? "rejected by " + rejection.tool : gist_of(feedback);
  }
  std::string operator()(const MissingOutputFile& file) const {
    return "did not write " + printable_line(file.name);
  }
  std::string operator()(const OutOfMemoryError&) const { return "ended with an OutOfMemoryError"; }
  std::string operator()(const HiddenFault&) const {
    return "it ends well, but a build with checks finds a fault";
  }
  std::string operator()(const Remembered& earlier) const { return earlier.message; }
  std::string operator()(const JudgeError& error) const { return error.text; }
};

std::string describe(const Clues& clues) {
  std::string text;
  if (clues.both_sides_waited) {
    text +=
        "; both sides were waiting for each other, so the solution may have forgotten to flush its "
        "output";
  }
  if (!clues.stray_file.empty()) {
    text += fmt::format("; it wrote {} {}", printable_line(clues.stray_file), named_files_hint);
  }
  if (!clues.missing_input.empty() && clues.stray_file.empty()) {
    text += fmt::format("; it tried to open {} {}", printable_line(clues.missing_input),
                        named_files_hint);
  }
  if (!clues.unopened_input.empty()) {
    text += fmt::format("; it did not open {}, and standard input is empty",
                        printable_line(clues.unopened_input));
  }
  if (clues.bad_end) text += "; the program " + clues.bad_end->describe();
  if (clues.denial) text += "; " + clues.denial->describe();
  return text;
}

std::string some_of(const std::vector<fs::path>& paths) {
  constexpr size_t most = 5;
  Words names;
  for (size_t i = 0; i < std::min(paths.size(), most); ++i) {
    names.push_back(printable_line(display_path(paths[i])));
  }
  return fmt::format("{}{}", fmt::join(names, ", "),
                     paths.size() > most ? fmt::format(" and {} more", paths.size() - most) : "");
}

}  // namespace

std::string describe(const Mismatch& mismatch) {
  const auto quoted = [](const std::optional<std::string>& text) {
    return text ? '"' + *text + '"' : "the end of the output";
  };
  return fmt::format("line {}: expected {}, got {}", mismatch.line, quoted(mismatch.expected),
                     mismatch.output_is_empty ? "no output at all" : quoted(mismatch.given));
}

std::string describe(const Result& result) {
  if (result.accepted()) return gist_of(result.feedback);
  if (const auto* const earlier = result.cause<Remembered>()) return earlier->message;
  std::string start = result.pass > 0 ? fmt::format("in pass {}: ", result.pass) : "";
  if (result.credit && result.credit->kind == Credit::Kind::part && result.credit->value > 0)
    start += fmt::format("{}% right: ", format_score(100 * result.credit->value));
  return printable(start + std::visit(CauseInWords{result.feedback}, result.failure->cause) +
                   describe(result.failure->clues));
}

std::string describe(const BuildFailure& failure) {
  const bool may_be_long = failure.kind == BuildFailure::Kind::compile_error;
  return std::string(
      trim(may_be_long ? excerpt(without_warnings(failure.text), 30) : printable(failure.text)));
}

std::string describe(const Note& note) {
  using enum Note::Kind;
  std::string paths = some_of(note.paths);
  switch (note.kind) {
    case tests_of_other_sources:
      return fmt::format("left out {} named after other sources in this folder: {}",
                         count_of(note.paths.size(), "test"), paths);
    case answers_without_input:
      return "not judged, for want of an input: " + paths;
    case unpaired_files:
      return "not judged, since the names make no sure pair such as 1.in and 1.ans: " + paths;
    case unlisted_tests:
      return "not judged, since the problem's settings do not list them: " + paths;
    case ungrouped_tests:
      return "in no group, so they earn nothing: " + paths;
    case unsearched_folders:
      return "not judged without --tests: " + paths;
    case ungenerated_data:
      return "there are no secret tests until they are generated from " + paths;
    case foreign_settings:
      return "this judge does not read the limits and rules in " + paths;
    case unused_settings:
      return "the tests' own rules are not used; to use them, name the folder of " + paths;
    case other_solutions:
      return "a problem has one solution, so move these to accepted/ to judge them: " + paths;
    case files_among_contestants:
      return "not judged, since each contestant needs a folder that is not hidden: " + paths;
    case files_among_problems:
      return "not used, since each problem is a folder, or else a .zip: " + paths;
    case unused_tools:
      return "not used without --checker or --interactor: " + paths;
    case undeclared_wrong_solutions:
      return "no verdict under 'wrong:' in problem.yaml: " + paths;
  }
  return paths;
}

std::string describe(const Progress& progress) {
  const auto& [step, problem, subject, done, total, elapsed] = progress;
  switch (step) {
    case Step::preparing:
      return fmt::format("{}: preparing", problem);
    case Step::timing:
      return fmt::format("{}: timing the submissions", problem);
    case Step::pruning:
      return fmt::format("{}: pruning {}", problem, subject);
    case Step::building:
      return fmt::format("{}: building {}", problem, subject);
    case Step::testing:
      return fmt::format("{}: {}/{} {}", problem, done, total, subject);
    case Step::explaining:
      return fmt::format("finding out why {} failed; Ctrl-C skips this", subject);
    case Step::validating:
      return fmt::format("{}: validating the inputs", problem);
    case Step::trying_checker:
      return fmt::format("{}: trying the checker", problem);
    case Step::searching:
      return fmt::format("{} inputs, {:.0f} a second", done, done / to_seconds(elapsed + 1ms));
    case Step::measuring:
      return fmt::format("running the largest inputs: {}", subject);
    case Step::grading: {
      const double left = done == 0 ? 0
                                    : to_seconds(elapsed) * static_cast<double>(total - done) /
                                          static_cast<double>(done);
      return fmt::format("{}: {}/{}{}", subject, done, total,
                         done < 5    ? ""
                         : left < 90 ? fmt::format(", about {:.0f} s left", left)
                                     : fmt::format(", about {:.0f} min left", left / 60));
    }
    case Step::shrinking:
      break;
  }
  return "shrinking: " + count_of(done, "byte");
}

std::string score_out_of(double score, double max_score) {
  return format_score(score) + (max_score == unbounded ? "" : '/' + format_score(max_score));
}

std::vector<Exhibit> exhibits_of(const Result& result) {
  if (!result.evidence) return {};
  const Evidence& evidence = *result.evidence;
  const bool by_checker = result.cause<Rejection>() != nullptr;
  std::vector<Exhibit> exhibits = {{"feedback", evidence.feedback},
                                   {"expected", by_checker ? "" : evidence.answer},
                                   {"output", evidence.output},
                                   {"one right answer", by_checker ? evidence.answer : ""},
                                   {"last lines of the exchange", evidence.exchange},
                                   {"input", evidence.input},
                                   {"standard error", evidence.errors}};
  std::erase_if(exhibits, [](const Exhibit& exhibit) { return exhibit.text.empty(); });
  return exhibits;
}

}  // namespace wavefront
