#include "judge/bundle/hazards.h"
#include "judge/bundle/prune.h"
#include "judge/bundle/squeeze.h"
#include "judge/cli/commands.h"
#include "judge/cli/request.h"
#include "judge/judging/prepared_problem.h"
#include "judge/process/supervisor.h"
#include "judge/program/compile_command.h"
#include "judge/program/directives.h"
#include "judge/program/sources.h"
#include "judge/report/destination.h"
#include "judge/report/text_report.h"

namespace wavefront {
namespace {

// Without --for, nothing is known of the online judge, and its key is empty.
OnlineJudge online_judge_for(const std::string& key) {
  if (key.empty()) return {};
  if (const OnlineJudge* judge = find_online_judge(key)) return *judge;
  fail("--for: '{}' is not a known online judge{} (config.yaml can add one)", key,
       suggest(key, online_judge_keys()));
}

Request request_for(BundleOptions options) {
  Request named = first_request(options);
  if (options.online_judge.empty() || named.problem.submit_as.empty()) return named;
  options.targets = {named.problem.submit_as};
  if (named.is_users) options.solutions = {named.only_submission().name};
  return first_request(options);
}

Submission original_of(const Request& request, const BundleOptions& options) {
  if (!options.reference) return request.only_submission();
  if (request.is_users) fail("--reference takes a problem, and no solution of yours");
  const std::optional<Source>& reference = request.problem.reference;
  if (!reference) fail("{} has no reference", request.problem.name);
  return {reference->path.filename(), with_flags(*reference, options)};
}

void require_content(const fs::path& source) {
  if (!fs::is_empty(source)) return;
  std::error_code no_file;
  fail("{} is empty{}", display_path(source),
       fs::equivalent(source, "/dev/stdout", no_file)
           ? ": the shell emptied it for '>' before the judge started. Your editor may still have "
             "it. -o FILE never overwrites a source"
           : "");
}

// An online judge takes no flags, so the bundle gets only a standard, and what that judge adds.
Words flags_for_bundle(const Words& given, const OnlineJudge& judge, const Language& language,
                       const Pasted& pasted) {
  Words flags;
  for (const std::string& standard : values_of_flag(given, "-std=")) flags = {"-std=" + standard};
  if (!judge.key.empty() && language.name == "cpp" &&
      (flags.empty() || judge.standard.ends_with("98")))
    flags = {"-std=" + judge.standard};
  // A new compiler only warns about these, where the judge's own would fail.
  if (flags == Words{"-std=c++98"}) flags.emplace_back("-Werror=c++11-extensions");
  for (const std::string& macro : judge.defines) {
    if (!macro.starts_with('_') && macro != "ONLINE_JUDGE") flags.push_back("-D" + macro);
  }
  for (const std::string& folder :
       std::set(pasted.header_folders.begin(), pasted.header_folders.end()))
    flags.push_back("-I" + folder);
  return flags;
}

std::string pruned_text(const Pasted& pasted, const Source& alone, const OnlineJudge& judge,
                        const SharedSecrets& secrets, Words& notes) {
  Pruned pruned = prune(pasted, alone, judge, secrets);
  if (pruned.outcome == Pruned::Outcome::not_confirmed ||
      pruned.outcome == Pruned::Outcome::only_branches)
    notes.emplace_back("unused code was kept, since the compiler made another program without it");
  if (pruned.outcome == Pruned::Outcome::does_not_compile)
    notes.emplace_back("nothing was dropped, since it does not compile without optimisation");
  return std::move(pruned.text);
}

// Returns false if the online judge would refuse the text.
bool make_fit(std::string& text, const OnlineJudge& judge, size_t seal_size, Words& notes) {
  for (const auto& [kind, line] : hazards_in(text, judge)) {
    const std::string_view found = trim(split_lines(text)[line - 1]);
    if (kind == Hazard::Kind::int128) {
      notes.push_back(fmt::format("{} may compile for 32 bits, where there is no __int128: {}",
                                  judge.name, found));
    } else {
      tell_user(fmt::format("{} refuses to compile this, so take it out: {}", judge.name, found));
      return false;
    }
  }
  // A browser sends each line break of a form as two bytes.
  const auto size = [&] { return text.size() + std::ranges::count(text, '\n') + seal_size; };
  if (judge.key.empty() && size() > find_online_judge("codeforces")->source_limit)
    notes.emplace_back("that is too large for some online judges; --for makes it fit one");
  if (judge.source_limit == 0 || size() <= judge.source_limit) return true;
  notes.push_back(fmt::format(
      "comments and blanks were squeezed out, since {} takes at most {} bytes, and it had {}",
      judge.name, judge.source_limit, size()));
  text = squeezed(text);
  if (size() <= judge.source_limit) return true;
  tell_user(fmt::format("even squeezed, the bundle has {} bytes, and {} takes at most {}", size(),
                        judge.name, judge.source_limit));
  return false;
}

// Its errors name the user's own files and lines.
void blame_original_if_at_fault(Scorecard& card, Submission original,
                                const PreparedProblem& prepared) {
  std::ranges::copy(card.submission.source.flags, std::back_inserter(original.source.flags));
  const auto built = prepared.build(original);
  if (const auto* failure = std::get_if<BuildFailure>(&built)) {
    card.submission.name = original.name;
    card.outcome = *failure;
  }
}

void tell_why_not(const Scorecard& card) {
  const Terminal errors(STDERR_FILENO);
  const std::string& name = card.submission.name;
  const Result* const failure = card.decisive();
  const std::string report = failure != nullptr
                                 ? failure_report(errors, *failure, name + " on " + failure->test)
                                 : failure_report(errors, *card.build_failure(), name);
  errors.print(
      replace_all(report, card.submission.source.path.parent_path().native() + '/', "bundled "));
  tell_user(failure != nullptr ? "no bundle was printed; if the test is at fault, give --no-tests"
                               : "no bundle was printed");
}

void tell_outcome(const std::string& text, const Scorecard& card, const OnlineJudge& judge) {
  const Words standard = values_of_flag(card.submission.source.flags, "-std=");
  const size_t passed = card.count(Verdict::AC);
  tell_user(fmt::format(
      "the bundle ({}, {}) compiles alone{} {}", count_of(split_lines(text).size(), "line"),
      count_of(text.size(), "byte"),
      judge.key.empty() || standard.empty() ? "" : " as " + replace_all(standard[0], "2b", "23"),
      card.results().empty() ? "but was judged on no test"
                             : "and passes " + count_of(passed, "test")));
  if (const Result* failure = card.decisive())
    tell_user(fmt::format("note: it gets {} on {}", name_of(failure->verdict), failure->test));
}

void tell_where_to_submit(const Problem& problem, const OnlineJudge& judge) {
  Words places;
  for (const auto& [key, number] : problem.online_judges) {
    const OnlineJudge* const known = find_online_judge(key);
    places.push_back(fmt::format("{} {}", known != nullptr ? known->name : key, number));
    if (lowercase(key) == judge.key) return tell_user("submit it as " + places.back());
  }
  if (places.empty()) return;
  tell_user(judge.key.empty() ? fmt::format("{} is {}", problem.name, fmt::join(places, ", "))
                              : fmt::format("{} is not on {}; it is {}", problem.name, judge.name,
                                            fmt::join(places, ", ")));
}

// A reference has to be right, but need not be fast or small.
bool is_good_enough(const Scorecard& card, bool is_reference) {
  return card.build_failure() == nullptr &&
         std::ranges::all_of(card.results(), [&](const Result& result) {
           return result.accepted() || (is_reference && (result.verdict == Verdict::TLE ||
                                                         result.verdict == Verdict::MLE));
         });
}

}  // namespace

ExitStatus bundle_command(const BundleOptions& options) {
  const OnlineJudge judge = online_judge_for(options.online_judge);
  const Request request = request_for(options);
  const Submission original = original_of(request, options);
  const Sources sources(original.source.path);
  if (!sources.language->is_c_family() || sources.files.size() != 1) {
    fail("{} is not a C or C++ file; only those can be bundled", original.name);
  }
  require_content(sources.main);
  const Seal seal = options.output == "-" ? no_seal : source_seal;
  const Destination destination(options.output, seal);

  const Pasted pasted = paste_headers(original.source, judge.headers);
  const Temporary folder;
  const Source alone{
      .path = folder.path() / sources.main.filename(),
      .flags = flags_for_bundle(users_flags(original.source), judge, *sources.language, pasted),
      .package = folder.path(),
      .stands_alone = true,
      .included = original.source.included,
      .constants = original.source.constants};
  const Problem bare = Problem::named(request.problem.name, request.problem.folder);
  StatusLine status;
  const PreparedProblem prepared(options.no_tests ? bare : request.problem,
                                 options.no_tests ? bare.tests : request.tests(),
                                 schedule_of(options, status));
  status.show({Step::pruning, request.problem.name, original.name});
  Words notes;
  for (const std::string& macro : values_of_flag(original.source.flags, "-D")) {
    if (contains(macro, "LOCAL") || contains(macro, "DEBUG"))
      notes.push_back(
          fmt::format("-D{} holds in the bundle too; leave it out if it is only for here", macro));
  }
  std::string text = options.no_prune
                         ? pasted.text
                         : pruned_text(pasted, alone, judge, prepared.runner().secrets(), notes);
  status.clear();
  if (!make_fit(text, judge, seal.size(), notes)) return solution_failed;

  make_folders(folder.path());
  write_file(alone.path, text);
  Scorecard card = prepared.judge({{"the bundle of " + original.name, alone}}).front();
  if (card.verdict() == Verdict::CE) blame_original_if_at_fault(card, original, prepared);
  status.clear();
  if (!is_good_enough(card, options.reference)) {
    tell_why_not(card);
    return exit_status_for(card.verdict());
  }
  destination.write([&](const TextSink& sink) { sink(text); });
  tell_outcome(text, card, judge);
  for (const std::string& note : notes) tell_user("note: " + note);
  if (!options.no_tests) request.tell_notes();
  tell_where_to_submit(request.problem, judge);
  return all_accepted;
}

}  // namespace wavefront
