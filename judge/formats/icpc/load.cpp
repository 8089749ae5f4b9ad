#include "judge/formats/icpc/load.h"

#include <algorithm>

#include "judge/base/settings.h"
#include "judge/formats/icpc/data.h"
#include "judge/formats/icpc/scoring.h"
#include "judge/formats/icpc/submissions.h"

namespace wavefront {
namespace {

[[noreturn]] void unsupported(const Problem& problem, std::string_view feature) {
  fail<Unsupported>("{}: this judge does not do {}", display_path(problem.folder), feature);
}

double positive_number(const std::string& text) {
  const double number = parse_number(text);
  if (number <= 0 || number > 1e6) fail("{} is not above 0 and at most 1000000", text);
  return number;
}

std::optional<double> number_at(const std::optional<Setting>& map, std::string_view key) {
  if (!map || !map->find(key)) return std::nullopt;
  return map->at(key).parse(positive_number);
}

Words words_at(const Setting& map, std::string_view key) {
  return map.find(key) ? map.at(key).words() : Words{};
}

Tool tool_at(const fs::path& path) { return {{path}, Convention::icpc}; }

std::vector<Tool> programs_in(const fs::path& folder) {
  std::vector<Tool> programs;
  for (const FolderEntry& entry : list_folder(folder)) {
    const fs::path extension = fs::path(entry.name).extension();
    if (extension != ".h" && extension != ".md" && extension != ".txt") {
      programs.push_back(tool_at(folder / entry.name));
    }
  }
  return programs;
}

bool is_legacy(const Problem& problem, const Setting& file) {
  const auto setting = file.find("problem_format_version");
  const std::string version = setting ? setting->text() : "legacy";
  if (version == "legacy" || version == "legacy-icpc") return true;
  // 2023-07 is the name that 2025-09 had as a draft.
  if (version.starts_with("2025-09") || version.starts_with("2023-07")) return false;
  unsupported(problem,
              fmt::format("problem_format_version '{}', only legacy and 2025-09", version));
}

void check_keys(const Setting& file, bool legacy) {
  const auto allow = [&](const Setting& map, std::string common, const char* old,
                         const char* modern) {
    map.allow_only(split_words(common.append(" ").append(legacy ? old : modern)));
  };
  allow(file, "problem_format_version type name uuid source license rights_owner limits keywords",
        "author source_url validation validator_flags grading scoring languages",
        "version credits embargo_until languages allow_file_writing constants");
  if (const auto limits = file.find("limits")) {
    allow(*limits,
          "memory output code compilation_time compilation_memory validation_time "
          "validation_memory validation_output validation_passes",
          "time_multiplier time_safety_margin", "time_multipliers time_limit time_resolution");
  }
}

// DOMjudge keeps a legacy package's time limit in one of two files of its own.
std::optional<double> domjudge_time_limit(const fs::path& folder) {
  for (const auto& [name, key] :
       {std::pair{".timelimit", ""}, {"domjudge-problem.ini", "timelimit"}}) {
    if (!fs::exists(folder / name)) continue;
    const std::string text = read_file(folder / name);
    for (const std::string_view line : split_lines(text)) {
      if (!line.starts_with(key)) continue;
      try {
        const Words value = split_words(line.substr(line.find('=') + 1));
        return positive_number(value.empty() ? "" : value[0]);
      } catch (const Error& error) {
        fail("{}: {}", display_path(folder / name), error.what());
      }
    }
  }
  return std::nullopt;
}

void read_limits(Problem& problem, const std::optional<Setting>& limits, bool legacy) {
  problem.limits.memory = number_at(limits, "memory").value_or(2048) * mib;
  problem.limits.output = number_at(limits, "output").value_or(256) * mib;
  problem.tool_limits.time = from_seconds(number_at(limits, "validation_time").value_or(60));
  problem.tool_limits.memory = number_at(limits, "validation_memory").value_or(2048) * mib;

  const auto multipliers = limits ? limits->find("time_multipliers") : std::nullopt;
  if (multipliers) multipliers->allow_only({"ac_to_time_limit", "time_limit_to_tle"});
  problem.too_slow_margin = legacy ? number_at(limits, "time_safety_margin").value_or(2)
                                   : number_at(multipliers, "time_limit_to_tle").value_or(1.5);
  std::optional<double> seconds = number_at(limits, "time_limit");
  if (!seconds) seconds = domjudge_time_limit(problem.folder);
  if (seconds) {
    problem.limits.time = from_seconds(*seconds);
  } else if (legacy) {
    problem.time_rule = {number_at(limits, "time_multiplier").value_or(5), 1s};
  } else {
    problem.time_rule = {number_at(multipliers, "ac_to_time_limit").value_or(2),
                         from_seconds(number_at(limits, "time_resolution").value_or(1))};
  }
}

// The words of `type` and of the legacy `validation` together.
Words read_traits(const Problem& problem, const Setting& file) {
  Words traits;
  const auto read = [&](std::string_view key, const Words& known) {
    for (const std::string& word : words_at(file, key)) {
      if (std::ranges::count(known, word) == 0) {
        file.at(key).reject(fmt::format("unknown value '{}'{}", word, suggest(word, known)));
      }
      if (word == "submit-answer") unsupported(problem, word + " problems");
      traits.push_back(word);
    }
  };
  read("type", {"pass-fail", "scoring", "multi-pass", "interactive", "submit-answer"});
  read("validation", {"default", "custom", "score", "interactive", "multi-pass"});
  return traits;
}

void find_output_validators(Problem& problem, const Words& traits, bool legacy) {
  const bool interactive = std::ranges::count(traits, "interactive") > 0;
  const bool required = interactive || is_among("custom", traits) || is_among("multi-pass", traits);
  if (legacy && !required) {
    for (const char* folder : {"output_validators", "output_validator"}) {
      for (const Tool& unused : programs_in(problem.folder / folder))
        add_note(problem.notes, Note::Kind::unused_tools, unused.source.path);
    }
    return;
  }
  const fs::path single = problem.folder / "output_validator";
  problem.checkers = programs_in(problem.folder / "output_validators");
  if (const auto inside = programs_in(single); !inside.empty()) {
    const bool is_wrapped = inside.size() == 1 && fs::is_directory(inside[0].source.path);
    problem.checkers = {is_wrapped ? inside[0] : tool_at(single)};
  }
  if (required && problem.checkers.empty()) {
    fail("{}: problem.yaml asks for an output validator, and there is none",
         display_path(problem.folder));
  }
  if (!interactive) return;
  if (problem.checkers.size() > 1) unsupported(problem, "several interactors");
  problem.interactor = std::exchange(problem.checkers, {})[0];
}

Constants constants_in(const Setting& file) {
  Constants constants;
  for (const Setting& each :
       file.find("constants") ? file.at("constants").entries() : std::vector<Setting>()) {
    constants[each.key()] = constants[each.key() + ".value"] =
        (each.is_map() ? each.at("value") : each).text();
    for (const Setting& variant : each.is_map() ? each.entries() : std::vector<Setting>())
      constants[each.key() + '.' + variant.key()] = variant.text();
  }
  return constants;
}

std::vector<IncludedFile> files_included_by(const fs::path& folder) {
  std::vector<IncludedFile> files;
  for (const auto& [code, is_folder] : list_folder(folder)) {
    const std::string language = code == "default" ? "" : code == "python3" ? "python" : code;
    for (const fs::path& file : is_folder ? files_under(folder / code) : std::vector<fs::path>())
      files.push_back({language, file, file.lexically_relative(folder / code)});
  }
  return files;
}

void find_grader(Problem& problem) {
  const std::vector<Tool> graders = programs_in(problem.folder / "graders");
  if (graders.size() > 1)
    fail("{} may hold only one program", display_path(problem.folder / "graders"));
  if (!graders.empty()) problem.grader = graders[0].source;
}

bool is_minimising(const Setting& file) {
  const std::optional<Setting> grading =
      file.find("grading") ? file.find("grading") : file.find("scoring");
  if (!grading) return false;
  grading->allow_only({"objective", "show_test_data_groups"});
  const std::string objective = grading->text_at("objective", "max");
  if (objective != "min" && objective != "max")
    grading->at("objective").reject("expected min or max");
  return objective == "min";
}

}  // namespace

bool is_package(const fs::path& folder) {
  const auto has = [&](const char* name) { return access((folder / name).c_str(), F_OK) == 0; };
  if (!has("problem.yaml")) return has("data/secret");
  if (has("data/secret") || has("data/sample")) return true;
  // Its data may be still to generate.
  const Setting file = Setting::load(folder / "problem.yaml");
  return file.is_map() && (file.find("problem_format_version") ||
                           (has("submissions") && (file.find("name") || file.find("uuid"))));
}

Problem load_package(const fs::path& folder) {
  Problem problem = Problem::named(folder.filename(), folder);
  problem.takes_new_tests = false;
  problem.validates_as_stored = true;

  const Setting file = Setting::load(folder / "problem.yaml");
  if (file.find("time_limit") || file.find("format")) {
    fail(
        "{} has a problem.yaml of our own kind, but its data/ makes it an ICPC package; rename "
        "that to tests/",
        display_path(folder));
  }
  const bool legacy = is_legacy(problem, file);
  check_keys(file, legacy);
  const Words traits = read_traits(problem, file);
  const bool is_scored = is_among("scoring", traits);
  if (is_among("score", traits) && !is_scored)
    file.at("validation").reject("'score' needs 'type: scoring'");
  if (!list_folder(folder / "static_validator").empty()) unsupported(problem, "static validators");
  find_output_validators(problem, traits, legacy);
  if (is_among("multi-pass", traits))
    problem.passes = static_cast<int>(
        std::ceil(number_at(file.find("limits"), "validation_passes").value_or(2)));
  if (is_scored) find_grader(problem);
  problem.included = files_included_by(folder / "include");
  problem.constants = constants_in(file);
  problem.pins_its_tests = false;
  read_limits(problem, file.find("limits"), legacy);

  problem.validators = programs_in(folder / "input_validators");
  if (problem.validators.empty())
    problem.validators = programs_in(folder / "input_format_validators");
  const fs::path data = read_package_data(problem, file.find("validator_flags"));
  if (is_scored) {
    read_package_scoring(problem, {legacy, is_among("score", traits), data});
    problem.tests.lower_is_better = is_minimising(file);
  }
  problem.submissions = read_package_submissions(folder / "submissions", legacy, problem.tests);
  for (Submission& submission : problem.submissions) submission.source.included = problem.included;
  problem.for_each_source([&](Source& source) {
    source.package = folder;
    source.constants = problem.constants;
  });
  // BAPCtools, unlike the specification, leaves the constants in submissions as they are.
  if (fs::exists(folder / "generators/generators.yaml")) {
    for (Submission& submission : problem.submissions) submission.source.constants.clear();
    if (problem.reference) problem.reference->constants.clear();
  }
  return problem;
}

}  // namespace wavefront
