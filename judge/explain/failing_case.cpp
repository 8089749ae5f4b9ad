#include "judge/explain/failing_case.h"

#include <bit>

#include "judge/description/input_description.h"
#include "judge/explain/cases.h"
#include "judge/problem/test_file.h"
#include "judge/process/supervisor.h"

namespace wavefront {
namespace {

size_t line_count(std::string_view text) { return split_lines(trim(text)).size(); }

class CaseSearch {
 public:
  CaseSearch(const Incident& incident, const Cases& cases, std::string_view whole_output)
      : incident_(incident),
        cases_(cases),
        whole_(trim(whole_output)),
        mismatch_(incident.result.cause<Mismatch>()),
        blank_lines_(std::count(whole_output.begin(), whole_.begin(), '\n')) {}

  std::optional<FailingCase> find(std::string_view answer) const {
    if (mismatch_ != nullptr && !cases_.are_certain && !order_makes_no_difference())
      return std::nullopt;
    size_t passing = 0;
    size_t failing = cases_.each.size();
    std::string before;
    std::string through(whole_);
    while (failing - passing > 1) {
      const size_t middle = (passing + failing) / 2;
      const std::optional<std::string> output = output_on(0, middle);
      // True cases give the same output with or without those that follow.
      if (mismatch_ != nullptr && (!output || output->empty() || !whole_.starts_with(*output)))
        return std::nullopt;
      const bool fails = mismatch_ != nullptr ? reaches_mismatch(*output) : !output;
      (fails ? failing : passing) = middle;
      (fails ? through : before) = output.value_or("");
    }
    // A crash on the first case may come of a wrong split, unless the last one runs well.
    if (mismatch_ != nullptr ? !reaches_mismatch(through) || through == before
                             : passing == 0 && !output_on(cases_.each.size() - 1, 1))
      return std::nullopt;
    if (mismatch_ == nullptr && !cases_.are_certain && output_on(passing, 1)) return std::nullopt;
    const std::string own =
        mismatch_ != nullptr ? std::string(trim(through.substr(before.size()))) : "";
    const std::string expected = mismatch_ != nullptr ? part_of(answer, before, own) : "";
    return FailingCase{
        failing,
        cases_.each.size(),
        excerpt(cases_.each[passing], 20, 100),
        excerpt(expected, 12, 100),
        excerpt(own, 12, 100),
        cases_.are_certain && passing > 0 && passes_alone(passing, expected, before)};
  }

 private:
  // Absent if the run fails.
  std::optional<std::string> output_on(size_t first, size_t count) const {
    return output_on(cases_.input_of(first, count));
  }

  // Queries on one structure depend on those before them, and cases do not.
  bool order_makes_no_difference() const {
    const auto answers_in = [](std::string_view output) {
      std::vector<std::string_view> lines = split_lines(output);
      for (std::string_view& line : lines)
        line = trim(line.substr(line.starts_with("Case") ? line.find(':') + 1 : 0));
      return lines;
    };
    const std::string output = output_on(cases_.reversed_input()).value_or("");
    std::vector<std::string_view> backwards = answers_in(output);
    std::vector<std::string_view> forwards = answers_in(whole_);
    std::ranges::reverse(backwards);
    if (forwards.size() > cases_.each.size()) {
      std::ranges::sort(forwards);
      std::ranges::sort(backwards);
    }
    // Equal answers, or equal cases, would look independent whatever they were.
    return forwards == backwards && output != whole_;
  }

  std::optional<std::string> output_on(const std::string& text) const {
    const Temporary input;
    const Temporary output;
    write_file(input.path(), text);
    const Test part{incident_.test.name, input.path(), "", incident_.test.settings};
    const Result result = incident_.prepared.runner().run(incident_.program, part,
                                                          incident_.limits(), {output.path()});
    if (!result.accepted()) return std::nullopt;
    return std::string(trim(read_file(output.path())));
  }

  bool reaches_mismatch(std::string_view output) const {
    return blank_lines_ + line_count(output) >= mismatch_->line;
  }

  // What follows the words that were right, as many lines as the case's own output has.
  static std::string part_of(std::string_view answer, std::string_view before,
                             std::string_view own) {
    const std::vector<std::string_view> words = words_of(answer);
    const size_t right = words_of(before).size();
    if (right >= words.size()) return "";
    const std::vector<std::string_view> lines =
        split_lines(std::string_view(words[right].begin(), answer.end()));
    return {lines[0].begin(), lines[std::min(line_count(own), lines.size()) - 1].end()};
  }

  // Queries on one structure look like cases too, but the one before would not stand alone.
  bool passes_alone(size_t index, const std::string& expected, const std::string& before) const {
    const std::optional<std::string> alone = output_on(index, 1);
    if (!alone || (mismatch_ != nullptr && words_of(*alone) != words_of(expected))) return false;
    const std::optional<std::string> previous = output_on(index - 1, 1);
    return previous && !previous->empty() && ('\n' + before).ends_with('\n' + *previous);
  }

  const Incident& incident_;
  const Cases& cases_;
  std::string_view whole_;
  const Mismatch* mismatch_;  // null for a crash
  size_t blank_lines_;
};

// Each case has a line of the answer at least. The items of one list do not.
std::optional<Cases> cases_in(const Problem& problem, std::string_view input,
                              std::string_view answer) {
  try {
    if (problem.description)
      return described_cases(InputDescription::load(*problem.description).syntax(), input);
  } catch (const Error&) {
    // The commands that need the description report its mistakes.
  }
  std::optional<Cases> cases = split_into_cases(input, line_count(answer));
  return cases && (answer.empty() || line_count(answer) >= cases->each.size()) ? cases
                                                                               : std::nullopt;
}

std::string answer_of(const Test& test) {
  return fs::exists(test.answer) ? text_of_test(test.answer).value_or("") : "";
}

}  // namespace

std::optional<std::string> text_of_test(const std::string& path) {
  if (fs::file_size(path) > 32 * mib) return std::nullopt;
  return TestFile(path).file().read();
}

bool may_have_cases(const Problem& problem, const Test& test) {
  return fs::file_size(test.input) <= mib &&
         cases_in(problem, text_of_test(test.input).value_or(""), answer_of(test));
}

std::optional<FailingCase> failing_case(const Incident& incident, std::string_view output) {
  const Result& result = incident.result;
  if (!incident.prepared.problem().has_plain_output() ||
      (!result.cause<Mismatch>() &&
       (result.verdict != Verdict::RE || !result.cause<Termination>())))
    return std::nullopt;
  const std::string input = text_of_test(incident.test.input).value_or("");
  const std::string answer = answer_of(incident.test);
  const std::optional<Cases> cases = cases_in(incident.prepared.problem(), input, answer);
  if (!cases || result.usage.cpu * std::bit_width(cases->each.size()) > 4s) return std::nullopt;
  return CaseSearch(incident, *cases, output).find(answer);
}

}  // namespace wavefront
