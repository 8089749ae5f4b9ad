// What judging one program on one test yields: facts, which report/ puts into words.
#pragma once

#include <memory>
#include <variant>

#include "judge/compare/difference.h"
#include "judge/judging/crash_report.h"
#include "judge/problem/grade.h"
#include "judge/process/outcome.h"
#include "judge/process/supervisor.h"

namespace wavefront {

// By a checker or an interactor.
struct Rejection {
  std::string tool;
};

struct MissingOutputFile {
  std::string name;
};

// From a runtime whose own heap is full.
struct OutOfMemoryError {};

// Only a build with checks shows it. `stress` looks for that where there is no reference.
struct HiddenFault {};

// From an earlier run, of which only the message is kept.
struct Remembered {
  std::string message;
  bool has_wrong_files;
};

struct JudgeError {
  std::string text;
};

// What was noticed beside the cause, and may explain it.
struct Clues {
  bool both_sides_waited = false;  // for each other, in an interaction
  std::string stray_file;          // written in place of any output
  std::string unopened_input;      // the named input file, if the program never opened it
  std::string missing_input;       // a file that it looked for in place of standard input
  std::optional<Denial> denial;
  std::optional<Termination> bad_end;  // of a run on a test that has no answer
};

struct Failure {
  std::variant<Termination, Mismatch, Rejection, MissingOutputFile, OutOfMemoryError, HiddenFault,
               Remembered, JudgeError>
      cause;
  Clues clues{};
};

// Printable excerpts to show with a result; empty where there is nothing.
struct Evidence {
  std::string input;
  std::string output;
  std::string answer;
  std::string errors;  // not printable yet, so that a terminal can keep their colours
  std::string exchange;
  std::string feedback;
  std::optional<CrashReport> crash;
};

struct Result {
  Verdict verdict = Verdict::AC;
  std::shared_ptr<Failure> failure{};    // null if accepted
  std::shared_ptr<Evidence> evidence{};  // null too where it is not wanted, to save memory
  std::string feedback{};                // of a checker or an interactor
  Usage usage{};
  std::string test{};
  size_t position = 0;  // of the test, among those that were chosen
  std::optional<Credit> credit{};
  std::optional<double> score{};
  int pass = 0;  // of a problem with several, the last that was run, from 1
  std::shared_ptr<Temporary> next_pass{};  // the checker's feedback folder, if it wants one more

  bool is_remembered = false;

  template <class Cause>
  static Result failed(Verdict verdict, Cause cause) {
    return {verdict, std::make_shared<Failure>(Failure{std::move(cause)}),
            std::make_shared<Evidence>()};
  }

  bool accepted() const { return verdict == Verdict::AC; }

  // Whether it has used named files in place of the standard streams, or the other way round.
  bool has_wrong_files() const {
    if (const auto* const earlier = cause<Remembered>()) return earlier->has_wrong_files;
    return failure && !(failure->clues.missing_input + failure->clues.unopened_input +
                        failure->clues.stray_file)
                           .empty();
  }

  // Null if it was accepted, or failed for another cause.
  template <class Cause>
  const Cause* cause() const {
    return failure ? std::get_if<Cause>(&failure->cause) : nullptr;
  }
};

}  // namespace wavefront
