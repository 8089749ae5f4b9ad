#include "judge/cli/round.h"

#include "judge/cli/interruptible.h"
#include "judge/cli/offers.h"
#include "judge/explain/explain.h"
#include "judge/explain/failing_case.h"
#include "judge/report/explanation_report.h"

namespace wavefront {
namespace {

class Reporter {
 public:
  Reporter(const RunOptions& options, const Round& round)
      : options_(options),
        round_(round),
        terminal_(is_among("-", Words{options.json, options.junit, options.html}) ? STDERR_FILENO
                                                                                  : STDOUT_FILENO) {
    if (round.cards.size() != 1 || !round.prepared || options.no_explain) return;
    const Scorecard& card = round.cards[0];
    failure_ = card.first_failure();
    is_explained_ = failure_ != nullptr || card.verdict() == Verdict::CE;
    if (failure_ != nullptr) test_ = &round.prepared->tests()[failure_->position];
  }

  Explanation report(StatusLine& status) const {
    // The input waits, since one case of it may be all that is worth showing.
    const bool holds_input = failure_ != nullptr && failure_->evidence && !is_screen() &&
                             may_have_cases(round_.prepared->problem(), *test_);
    const std::string input = holds_input ? std::exchange(failure_->evidence->input, "") : "";
    print_verdicts("");
    if (!is_explained_) return {};

    const Scorecard& card = round_.cards[0];
    const auto find_out = [&] {
      return failure_ != nullptr
                 ? explain(*round_.prepared, card.submission, *test_, *failure_)
                 : explain(*round_.prepared, card.submission, *card.build_failure());
    };
    Explanation explanation = (options_.watch ? unless_cancelled : unless_interrupted)(find_out);
    status.clear();
    std::string text = explanation_report(
        terminal_, explanation, failure_ != nullptr ? "test " + test_->name : "the build");
    if (std::ranges::none_of(explanation, &Reason::as<FailingCase>) && !input.empty())
      text += exhibits_report(terminal_, {{"input of " + test_->name, input}});
    if (failure_ != nullptr) {
      text += offers_report(
          terminal_,
          debugger_offer(options_, round_.request_of(card), card.submission,
                         options_.tests.empty() ? test_->name : display_path(test_->input),
                         explanation));
    }
    if (!is_screen()) terminal_.print(text);
    if (is_screen() && !text.empty()) print_verdicts(text);
    return explanation;
  }

  // An explanation has its own.
  void tell_warnings() const {
    const Terminal errors(STDERR_FILENO);
    for (const Scorecard& card : round_.cards) {
      if (!is_explained_ && round_.request_of(card).is_users)
        errors.print(reasons_report(errors, sure_warnings_about(card.submission, card.warnings)));
    }
  }

 private:
  bool is_screen() const { return options_.watch && terminal_.is_interactive(); }

  void print_verdicts(const std::string& explanation) const {
    const auto offers = [&](const Scorecard& card, const Result& result) {
      const Request& request = round_.request_of(card);
      const auto declared =
          std::ranges::find(request.tests().tests, result.test, &DeclaredTest::name);
      return offers_for(
          options_, request, card.submission, options_.tests,
          {result.test, declared->files() != nullptr ? declared->files()->input : ""});
    };
    if (!explanation.empty()) terminal_.clear_screen();
    terminal_.print(round_.cards.empty() ? "This shard has no tests.\n"
                    : is_screen() ? screen_report(terminal_, round_.cards, offers, explanation)
                                  : run_report(terminal_, round_.cards, offers, options_.verbose));
  }

  const RunOptions& options_;
  const Round& round_;
  Terminal terminal_;
  bool is_explained_ = false;
  const Result* failure_ = nullptr;  // null for a failed build
  const Test* test_ = nullptr;
};

}  // namespace

Explanation report_round(const RunOptions& options, const Round& round, StatusLine& status) {
  const Reporter reporter(options, round);
  Explanation explanation = reporter.report(status);
  reporter.tell_warnings();
  return explanation;
}

}  // namespace wavefront
