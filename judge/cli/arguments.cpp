// The only file that includes CLI11, which is slow to compile.
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>

#include "judge/base/error.h"
#include "judge/base/parallel.h"
#include "judge/cli/commands.h"
#include "judge/problem/rules.h"
#include "judge/process/process.h"
#include "judge/program/online_judges.h"
#include "judge/report/terminal.h"
#include "judge/sandbox/permissions.h"

namespace wavefront {
namespace {

constexpr const char* target_help =
    "A source file, a problem of the suite, or a problem's folder or .zip in any format";

template <class Value>
CLI::Option* offer(CLI::App& app, const std::string& name, std::string_view value_name,
                   Value& value, std::string_view help) {
  return app.add_option(name, value, std::string(help))
      ->option_text(std::string(value_name))
      ->allow_extra_args(false);
}

void offer_one(CLI::App& app, RequestOptions& options, const char* name, const char* help) {
  offer(app, name, " ", options.targets.emplace_back(), help)->required();
}

void offer_targets(CLI::App& app, RequestOptions& options) {
  app.add_option("TARGET", options.targets,
                 std::string(target_help) + " (default: this folder, else the suite)")
      ->option_text("...");
}

void offer_machine(CLI::App& app, RequestOptions& options) {
  offer(app, "-j,--jobs", "N", options.jobs, "Programs to run at once (default: all cores)")
      ->check(CLI::Range(1, 1024));
  app.add_flag("--no-sandbox", options.no_sandbox,
               "Let programs and compilers read and write anywhere, and use the network");
}

void offer_rules(CLI::App& app, RequestOptions& options, bool for_setters) {
  for (const Rule& rule : rules()) {
    if (rule.is_for_setters && !for_setters) continue;
    std::optional<std::string>& value = options.rules[rule.key];
    if (rule.value_name.empty()) {
      app.add_flag_callback(
          rule.option(), [&value] { value = "true"; }, std::string(rule.help));
    } else {
      offer(app, rule.option(), rule.value_name, value, rule.help);
    }
  }
}

void offer_headers(CLI::App& app, RequestOptions& options) {
  offer(app, "-I", "DIR", options.include_folders, "Also look for headers in this folder");
}

void offer_no_explain(CLI::App& app, RequestOptions& options) {
  app.add_flag("--no-explain", options.no_explain, "Do not run a failure again to find its cause");
}

void offer_language(CLI::App& app, std::string& language) {
  offer(app, "-l,--language", "NAME", language,
        "The source's language, such as cpp, python or java");
}

void offer_solution(CLI::App& app, RequestOptions& options, const char* help) {
  offer(app, "--solution", "FILE", options.solutions, help);
  offer(app, "--command", "CMD", options.command,
        "A command to use as the solution, like \"python3 sol.py\"");
  offer(app, "--cxxflags", "FLAGS", options.cxxflags, "More flags for the C or C++ compiler");
  offer_headers(app, options);
  app.add_flag("--debug", options.debug, "Build with sanitizers, and judge that build");
}

void offer_tests(CLI::App& app, RequestOptions& options) {
  offer(app, "--tests", "DIR", options.tests, "Take the tests from this folder or .zip");
}

void offer_options(CLI::App& app, RunOptions& options) {
  offer_targets(app, options);
  offer_solution(app, options, "The solution to judge; repeat it for a table");
  offer_tests(app, options);
  offer(app, "--test", "NAME", options.test_names,
        "Only this test, group or pattern; may be repeated");
  offer_rules(app, options, false);
  app.add_flag("--fail-fast", options.fail_fast, "Stop at the first failure");
  app.add_flag("--every-test", options.every_test,
               "Also run the tests that can no longer change the score");
  app.add_flag("-v,--verbose", options.verbose,
               "Show every test's input, output and standard error");
  offer_no_explain(app, options);
  app.add_flag("--watch", options.watch, "Judge again on every save");
  offer(app, "--shard", "I/N", options.shard, "Judge every Nth test, starting at the Ith (from 1)");
  offer(app, "--json", "FILE", options.json, "Write the results as JSON; - is standard output");
  offer(app, "--junit", "FILE", options.junit, "Write the results as JUnit XML");
  offer(app, "--html", "FILE", options.html, "Write the results as one web page");
  offer_machine(app, options);
}

void offer_options(CLI::App& app, TryOptions& options) {
  offer_one(app, options, "SOURCE", "A source file, or a problem with its solution");
  offer(app, "INPUT", " ", options.input, "A file or a test's name (default: standard input)");
  app.add_flag("--save", options.save, "Keep the input and the output as a test");
  app.add_flag("--gdb", options.gdb, "Run it in gdb, outside the sandbox");
  offer_no_explain(app, options);
  offer_solution(app, options, "Run this in place of the problem's own solution");
  offer_rules(app, options, false);
  offer_machine(app, options);
}

void offer_fresh(CLI::App& app, bool& fresh) {
  app.add_flag("--fresh", fresh, "Run everything again, whatever is remembered from earlier runs");
}

void offer_options(CLI::App& app, GradeOptions& options) {
  offer(
      app, "FOLDER", " ", options.folder,
      "With the problems in data/ and a folder for each contestant in source/ (default: this one)");
  offer(app, "--problems", "DIR", options.problems, "In place of FOLDER/data");
  offer(app, "--contestants", "DIR", options.contestants, "In place of FOLDER/source");
  offer(app, "--csv", "FILE", options.csv, "Write the ranking for a spreadsheet");
  offer(app, "--html", "FILE", options.html,
        "Write the scoreboard with all details, for the teacher");
  offer(app, "--pages", "DIR", options.pages,
        "Write a page for each contestant, without secret tests' data");
  offer(app, "--json", "FILE", options.json, "Write the results as JSON; - is standard output");
  offer(app, "--encoding", "NAME", options.encoding,
        "Of names and sources that are not UTF-8, such as gbk");
  offer_fresh(app, options.fresh);
  CLI::Option* const shard = offer(app, "--shard", "I/N", options.shard,
                                   "Judge every Nth contestant, starting at the Ith (from 1)");
  app.add_option("--merge", options.parts, "Judge nothing, but join the --json files of all shards")
      ->option_text("FILE...")
      ->excludes(shard);
  offer(app, "--cxxflags", "FLAGS", options.cxxflags, "More flags for the C or C++ compiler");
  offer_headers(app, options);
  offer_rules(app, options, false);
  offer_machine(app, options);
}

void offer_options(CLI::App& app, VerifyOptions& options) {
  offer_targets(app, options);
  offer_fresh(app, options.fresh);
  app.add_flag("--every-test", options.every_test,
               "Run a wrong solution on all tests, even once one has caught it");
  offer_headers(app, options);
  offer_rules(app, options, true);
  offer_machine(app, options);
}

void offer_options(CLI::App& app, StressOptions& options) {
  offer(app, "TARGET", " ", options.targets.emplace_back(), target_help);
  offer_solution(app, options, "The solution to test");
  offer(app, "--seed", "N", options.seed, "The first seed, to repeat a search (default: random)");
  offer(app, "--for", "TIME", options.duration, "How long to search (default 10s)");
  offer(app, "--max-size", "N", options.max_size,
        "The largest size of an input, such as its n (default 30)")
      ->check(CLI::Range(1, 1'000'000'000));
  app.add_option_function<Words>(
         "--save", [&options](const Words& path) { options.save = path.empty() ? "" : path[0]; },
         "Save a failure even if it rests on a guess; as PATH.in and PATH.ans, or else among your "
         "tests")
      ->expected(0, 1)
      ->allow_extra_args(false)
      ->option_text("[PATH]");
  offer(app, "--test", "NAME", options.test,
        "Shrink this failing test or input file, in place of a search");
  offer_no_explain(app, options);
  offer_rules(app, options, true);
  offer_machine(app, options);
}

void offer_options(CLI::App& app, DescribeOptions& options) {
  offer(app, "TARGET", " ", options.targets.emplace_back(), target_help);
  offer_tests(app, options);
}

void offer_options(CLI::App& app, GenerateOptions& options) {
  offer(app, "TARGET", " ", options.targets.emplace_back(), target_help);
  offer(app, "--seed", "N", options.seed, "The same seed gives the same input (default: random)");
  CLI::Option* const size = offer(app, "--size", "N", options.size,
                                  "The most for n and other counts and lengths (default 10)")
                                ->check(CLI::Range(1, 1'000'000'000));
  app.add_flag("--max", options.max, "Take every size as large as it may be")->excludes(size);
  offer(app, "--shape", "NAME", options.shape,
        "mixed, random, high, low, ascending, descending or many-cases; or one of the generator's");
  const Rule& generator = *std::ranges::find(rules(), "generator", &Rule::key);
  offer(app, generator.option(), generator.value_name, options.rules[generator.key],
        generator.help);
  offer_headers(app, options);
  offer_tests(app, options);
}

void offer_options(CLI::App& app, BundleOptions& options) {
  offer_one(app, options, "TARGET", "A problem, or a C or C++ source file");
  offer(app, "--for", "JUDGE", options.online_judge,
        fmt::format("One of: {}", fmt::join(online_judge_keys(), " ")));
  offer(app, "-o,--output", "FILE", options.output,
        "Write the bundle to this file, which is never a source of yours");
  app.add_flag("--reference", options.reference, "Bundle the problem's textbook solution");
  app.add_flag("--no-prune", options.no_prune, "Keep unused library code, and every #if");
  app.add_flag("--no-tests", options.no_tests, "Only compile the bundle; do not judge it");
  offer(app, "--solution", "FILE", options.solutions,
        "Bundle this in place of the problem's own solution");
  offer_headers(app, options);
  offer(app, "--cxxflags", "FLAGS", options.cxxflags,
        "Compiler flags; headers in their -I folders are bundled too");
  offer_tests(app, options);
  offer_rules(app, options, false);
  offer_machine(app, options);
}

void offer_options(CLI::App& app, ShowOptions& options) {
  offer_one(app, options, "PROBLEM", "A problem of the suite, or a folder with a drawing program");
  offer(app, "TEST", " ", options.test,
        "A test's name, any input file, or - for standard input (default: the sample)");
  offer(app, "--case", "N", options.case_number, "Draw only this case or query")
      ->check(CLI::Range(1, 1'000'000'000));
  offer(app, "--svg", "FILE", options.svg, "Write a picture in place of text");
  offer_solution(app, options, "Draw this solution's output");
}

void offer_options(CLI::App& app, NewOptions& options) {
  offer(app, "NAME", " ", options.name,
        "A folder, a source such as a.py, a problem's URL, or a problem of the suite to attempt")
      ->required();
  offer_language(app, options.language);
  app.add_flag("--checker", options.checker,
               "Add a checker to fill in, to a new or an existing problem");
  app.add_flag("--interactor", options.interactor, "The same for an interactor");
}

void offer_options(CLI::App& app, ImportOptions& options) {
  offer(app, "--port", "N", options.port, "The port to listen on (default: 10043, or else 27121)")
      ->check(CLI::Range(1, 65535));
  offer_language(app, options.language);
  app.add_flag("--once", options.once, "Stop after one problem or contest");
}

void offer_options(CLI::App& app, ExportOptions& options) {
  offer_one(app, options, "PROBLEM",
            "A problem of the suite, a problem's folder or .zip, or its solution");
  offer(app, "DIR", " ", options.destination, "A folder or a .zip file: new, or an earlier export")
      ->required();
  offer_headers(app, options);
  offer_rules(app, options, true);
  offer_machine(app, options);
}

void offer_options(CLI::App& app, UpdateOptions& options) {
  offer_targets(app, options);
  offer_headers(app, options);
  offer_rules(app, options, true);
  offer_machine(app, options);
}

void offer_options(CLI::App& app, ListOptions& options) { offer_targets(app, options); }

[[noreturn]] void refuse_extra(const CLI::App& app, const std::string& word) {
  if (!word.starts_with('-'))
    fail("unexpected argument '{}'; see '{} --help'", word, app.get_name());
  Words known;
  for (const CLI::Option* option : app.get_options()) {
    for (const std::string& name : option->get_lnames()) known.push_back("--" + name);
  }
  fail("'{}' has no option {}{}", app.get_name(), word,
       suggest(word.substr(0, word.find('=')), known));
}

// Returns false if only the help was wanted.
bool parse(CLI::App& app, Words arguments) {
  try {
    std::reverse(arguments.begin(), arguments.end());  // As CLI11 wants them.
    app.parse(arguments);
  } catch (const CLI::CallForHelp&) {
    Terminal().print(app.help());
    return false;
  } catch (const CLI::ParseError& error) {
    fail("{}; see '{} --help'", error.what(), app.get_name());
  }
  for (const std::string& word : app.remaining()) {
    if (word != "--") refuse_extra(app, word);
  }
  return true;
}

void set_up_sandbox(const CLI::App& app, const RequestOptions& options) {
  if (options.no_sandbox) {
    turn_sandbox_off();
  } else if (app.get_option_no_throw("--no-sandbox") != nullptr) {
    if (const std::string gaps = sandbox_gaps(); !gaps.empty()) tell_user("note: " + gaps);
  }
}

template <class Options, ExitStatus (*run)(const Options&)>
ExitStatus parse_and_run(CLI::App& app, const std::string& judge, Words arguments) {
  Options options;
  offer_options(app, options);
  if (!parse(app, std::move(arguments))) return all_accepted;
  if constexpr (requires { options.judge; }) options.judge = judge;
  if constexpr (std::derived_from<Options, RequestOptions>) {
    std::erase(options.targets, "");
    set_up_sandbox(app, options);
  }
  const ExitStatus status = run(options);
  if (some_run_was_unobserved()) {
    tell_user(
        "note: this system does not let the judge watch what programs open, so builds are not "
        "reused and a denied access goes unnamed");
  }
  return status;
}

struct Command {
  const char* name;
  const char* summary;
  const char* examples;
  ExitStatus (*parse_and_run)(CLI::App& app, const std::string& judge, Words arguments);
};

constexpr Command commands[] = {
    {"run", "Judge solutions on tests",
     "judge run a.cpp\njudge run maze --solution mine.py\njudge run --command ./a.out --tests data "
     "--time-limit 500ms",
     parse_and_run<RunOptions, run_command>},
    {"try", "Run a solution once, on typed or piped input or a file",
     "judge try a.cpp\necho 3 5 | judge try a.cpp --save\njudge try a.cpp 2 --gdb",
     parse_and_run<TryOptions, try_command>},
    {"stress", "Search for an input on which a solution fails, shrink it, save it",
     "judge stress a.cpp --reference slow.py\njudge stress a.cpp\njudge stress a.cpp --reference "
     "slow.py --test 7\njudge stress delivery --solution mine.cpp",
     parse_and_run<StressOptions, stress_command>},
    {"describe", "Guess a description of the input from the tests", "judge describe a.cpp > a.spec",
     parse_and_run<DescribeOptions, describe_command>},
    {"generate", "Print one random input",
     "judge generate a.cpp --size 5\njudge generate a.cpp --max | judge try a.cpp",
     parse_and_run<GenerateOptions, generate_command>},
    {"bundle", "Print one source file to submit",
     "judge bundle jugs --for uva -o submit.cpp\njudge bundle a.cpp -I library",
     parse_and_run<BundleOptions, bundle_command>},
    {"show", "Draw a test with its solution",
     "judge show maze\njudge show delivery my.in --svg routes.svg",
     parse_and_run<ShowOptions, show_command>},
    {"new", "Start a problem from a template",
     "judge new knights\njudge new maze -l python\njudge new "
     "https://codeforces.com/contest/2999/problem/E1\njudge new knights --checker",
     parse_and_run<NewOptions, new_command>},
    {"import", "Start problems sent by the Competitive Companion browser extension",
     "judge import --once", parse_and_run<ImportOptions, import_command>},
    {"verify",
     "Show that a problem is sound: inputs valid, right solutions accepted, wrong ones caught",
     "judge verify maze\njudge verify path/to/package",
     parse_and_run<VerifyOptions, verify_command>},
    {"update", "Write the missing answers from the reference, and pin the generated tests",
     "judge update knights\njudge update a.cpp --reference slow.py",
     parse_and_run<UpdateOptions, update_command>},
    {"export", "Write an ICPC problem package", "judge export timed_grid timedgrid",
     parse_and_run<ExportOptions, export_command>},
    {"grade", "Judge a whole class on several problems, and rank it",
     "judge grade class --csv scores.csv --html scores.html\njudge grade class --shard 1/2 --json "
     "part1.json\n"
     "judge grade --merge part1.json part2.json --pages pages",
     parse_and_run<GradeOptions, grade_command>},
    {"list", "List the suite's problems, or a problem's tests", "judge list\njudge list maze",
     parse_and_run<ListOptions, list_command>},
};

std::string overview() {
  std::string text =
      "Judges solutions to contest problems.\n\nUsage: judge COMMAND [ARGUMENTS]\n\n";
  for (const Command& command : commands) {
    text += fmt::format("  {:<8} {}\n           $ {}\n", command.name, command.summary,
                        split_lines(command.examples)[0]);
  }
  return text +
         "\n'judge COMMAND --help' lists a command's options; 'judge --version' prints the "
         "version.\n"
         "Exit status: 0 all accepted, 1 a solution failed, 2 could not judge.\n";
}

const Command& command_named(const std::string& name) {
  Words names;
  for (const Command& command : commands) {
    if (name == command.name) return command;
    names.emplace_back(command.name);
  }
  if (fs::exists(name)) fail("'{0}' is not a command; did you mean 'judge run {0}'?", name);
  fail("'{}' is not a command{}", name, suggest(name, names));
}

// Only the chosen command's options are set up: all of them would take longer than a small test.
ExitStatus dispatch(const std::string& judge, const Command& command, Words arguments) {
  CLI::App app(std::string(command.summary) + ".\n", std::string("judge ") + command.name);
  app.footer("Examples:\n" + indented(command.examples, "  "));
  app.allow_extras();
  return command.parse_and_run(app, judge, std::move(arguments));
}

}  // namespace

ExitStatus judge_main(const Words& arguments) {
  const std::string first = arguments.size() > 1 ? arguments[1] : "";
  if (first == "help" && arguments.size() > 2)
    return dispatch(arguments[0], command_named(arguments[2]), {"--help"});
  if (first.empty()) {
    Terminal(STDERR_FILENO).print(overview());
    return could_not_judge;
  }
  if (first == "--help" || first == "-h" || first == "help" || first == "--version") {
    Terminal().print(first == "--version" ? "judge (Wavefront) " WAVEFRONT_VERSION "\n"
                                          : overview());
    return all_accepted;
  }
  return dispatch(arguments[0], command_named(first), {arguments.begin() + 2, arguments.end()});
}

}  // namespace wavefront
