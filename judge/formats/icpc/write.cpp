#include "judge/formats/icpc/write.h"

#include <fmt/ranges.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>

#include "judge/base/hash.h"
#include "judge/base/places.h"
#include "judge/base/settings.h"
#include "judge/base/zip.h"
#include "judge/bundle/paste.h"
#include "judge/description/input_description.h"
#include "judge/formats/icpc/data.h"
#include "judge/formats/icpc/load.h"
#include "judge/formats/icpc/statement.h"
#include "judge/formats/target.h"
#include "judge/problem/test_file.h"
#include "judge/process/supervisor.h"
#include "judge/program/modules.h"
#include "judge/program/sources.h"
#include "judge/tools/protocol.h"

namespace wavefront {
namespace {

// A package's names have only letters, digits and a few signs, none of those at either end.
std::string portable_name(std::string name) {
  for (char& byte : name) byte = is_word_byte(byte) || byte == '.' || byte == '-' ? byte : ' ';
  const std::string joined = fmt::to_string(fmt::join(split_at(name, " "), "_"));
  const size_t first = joined.find_first_not_of("_.-");
  if (first == std::string::npos) return "";
  return joined.substr(first, std::min<size_t>(joined.find_last_not_of("_.-") + 1 - first, 100));
}

class PackageWriter {
 public:
  PackageWriter(const Problem& problem, fs::path folder)
      : problem_(problem), folder_(std::move(folder)) {}

  ExportOmissions write(const std::vector<Test>& tests,
                        const std::vector<Submission>& submissions) const {
    write_settings();
    write_tests(tests);
    for (const Tool& tool : problem_.validators)
      add_tool("input_validators/validator", tool, Role::validator);
    if (problem_.description) add_description(InputDescription::load(*problem_.description));
    for (const Tool& tool : problem_.checkers)
      add_tool("output_validators/checker", tool, Role::checker);
    if (problem_.interactor)
      add_tool("output_validators/interactor", *problem_.interactor, Role::interactor);
    for (const Submission& submission : submissions) add_submission(submission);
    return write_statement();
  }

 private:
  void add(const fs::path& name, std::string_view text) const {
    make_folders((folder_ / name).parent_path());
    if (!write_new_file(folder_ / name, text))
      fail("two files would both be named {} in the package", name.string());
  }

  ExportOmissions write_statement() const {
    const bool is_apart = fs::exists(problem_.folder / "statement.md");
    const fs::path file = problem_.folder / (is_apart ? "statement.md" : "README.md");
    ExportOmissions omitted{!fs::exists(file), {}, {}};
    const ExportedStatement statement = convert_statement(
        problem_.title,
        omitted.statement ? "The statement is still to be written." : TestFile(file).file().read(),
        is_apart ? Sections::all : Sections::of_a_statement);
    add("problem_statement/problem.en.tex", statement.latex);
    add("problem.html", statement.html);  // DOMjudge reads no LaTeX.
    omitted.sections = statement.left_out;
    for (const std::string& image : std::set(statement.images.begin(), statement.images.end())) {
      const fs::path name = fs::path(image).lexically_normal();
      if (name.is_relative() && !name.native().starts_with("..") &&
          fs::is_regular_file(problem_.folder / name)) {
        add("problem_statement" / name, read_file(problem_.folder / name));
      } else {
        omitted.images.push_back(image);
      }
    }
    return omitted;
  }

  // The judge's own reader, with the description built in.
  void add_description(const InputDescription& description) const {
    const fs::path folder = "input_validators/description";
    for (const fs::path& file : files_under(shared_folder("validator")))
      add(folder / file.filename(), read_file(file));
    std::string literal;
    for (const unsigned char byte : description.text()) {
      const bool is_plain = byte >= ' ' && byte <= '~' && !contains("\"\\?", std::string(1, byte));
      literal += byte == '\n' ? "\\n\"\n    \""
                 : is_plain   ? std::string(1, byte)
                              : fmt::format("\\{:03o}", byte);
    }
    add(folder / "main.cpp", fmt::format(R"(#include <iostream>
#include <iterator>

#include "reader.h"

const char* const description =
    "{}";

int main() {{
  using namespace wavefront::spec;
  std::ios::sync_with_stdio(false);
  const std::string input(std::istreambuf_iterator<char>(std::cin), {{}});
  try {{
    read_input(parse_description(description), input);
  }} catch (const Invalid& invalid) {{
    std::cerr << invalid.what() << '\n';
    return 43;
  }}
  return 42;
}}
)",
                                         literal));
  }

  // The other sources that it needs.
  static std::vector<fs::path> companions_of(const fs::path& source) {
    const Sources sources(source);
    if (sources.language->is_c_family()) return {};
    std::vector<fs::path> files = modules_of({source}, *sources.language).files;
    std::erase_if(files, [&](const fs::path& file) {
      return file == source || !is_within(file.native(), source.parent_path().native());
    });
    return files;
  }

  void add_source(const fs::path& name, const fs::path& source) const {
    if (fs::is_directory(source)) {
      for (const fs::path& file : files_under(source))
        add(name / file.lexically_relative(source), read_file(file));
      return;
    }
    add(name, Sources(source).language->is_c_family()
                  ? paste_headers({.path = source, .saved_flags = problem_.cxxflags}).text
                  : read_file(source));
    for (const fs::path& file : companions_of(source))
      add(name.parent_path() / file.lexically_relative(source.parent_path()), read_file(file));
  }

  void add_submission(const Submission& submission) const {
    const fs::path& source = submission.source.path;
    const bool needs_folder = !fs::is_directory(source) && !companions_of(source).empty();
    const std::string extension = source.extension();
    std::string stem = portable_name(source.stem());
    if (stem.empty()) stem = "solution";
    fs::path name;
    for (int number = 1; name.empty() || fs::exists(folder_ / name); ++number) {
      name = fs::path("submissions") / folder_for(submission) /
             (stem + (number == 1 ? "" : fmt::format("-{}", number)) +
              (needs_folder ? "" : extension));
    }
    const fs::path entry_point =
        extension == ".java" ? source.filename() : fs::path("main" + extension);
    add_source(needs_folder ? name / entry_point : name, source);
  }

  // A program in testlib's convention gets scripts that translate its arguments and exit status.
  void add_tool(const fs::path& folder, const Tool& tool, Role role) const {
    const fs::path& source = tool.source.path;
    const std::string file = "main" + source.extension().string();
    add_source(folder / file, source);
    // A tool may read data beside it.
    const std::string text = read_file(source);
    for (const auto& [name, is_folder] : list_folder(source.parent_path())) {
      const fs::path data = source.parent_path() / name;
      if (!is_folder && (contains(text, name + '"') || contains(text, name + '\'')) &&
          !fs::exists(folder_ / folder / name))
        add(folder / name, read_file(data));
    }
    const std::string language = Sources(source).language->name;
    const std::string adapter = protocol_of(tool).icpc_adapter(
        role, language == "cpp" ? "\"${0%/*}/main\"" : "python3 \"${0%/*}/" + file + '"');
    if (adapter.empty()) return;
    if (language != "cpp" && language != "python")
      fail<Unsupported>("cannot export {}: it has to be C++ or Python", display_path(source));
    const auto add_script = [&](const char* name, const std::string& lines) {
      add(folder / name, "#!/bin/sh\n" + lines);
      fs::permissions(folder_ / folder / name,
                      fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                      fs::perm_options::add);
    };
    add_script("build",
               language == "cpp" ? fmt::format("c++ -O2 -std=gnu++20 -o main {}\n", file) : "");
    add_script("run", adapter);
  }

  static const char* folder_for(const Submission& submission) {
    const std::set<Verdict>& required = submission.expectations.front().required;
    if (required.empty()) return "accepted";
    if (required.contains(Verdict::WA)) return "wrong_answer";
    return required.contains(Verdict::TLE) ? "time_limit_exceeded" : "run_time_error";
  }

  void write_settings() const {
    const std::string id = Fingerprint().add(problem_.name).add(problem_.title).hex();
    const auto whole_mib = [](uint64_t bytes) { return (bytes + mib - 1) / mib; };
    YAML::Emitter yaml;
    yaml << YAML::BeginMap << "name" << YAML::DoubleQuoted << problem_.title;
    yaml << "uuid"
         << fmt::format("{}-{}-8{}-8{}-{}", id.substr(0, 8), id.substr(8, 4), id.substr(13, 3),
                        id.substr(17, 3), id.substr(20));
    yaml << "limits" << YAML::BeginMap << "memory" << whole_mib(problem_.limits.memory) << "output"
         << whole_mib(problem_.limits.output) << YAML::EndMap;
    if (problem_.interactor) {
      yaml << "validation"
           << "custom interactive";
    } else if (!problem_.checkers.empty()) {
      yaml << "validation"
           << "custom";
    } else if (const std::optional<Words> flags =
                   default_validator_arguments(problem_.comparison)) {
      yaml << "validator_flags" << fmt::to_string(fmt::join(*flags, " "));
    } else {
      fail<Unsupported>("a package cannot express 'compare: lines'");
    }
    add("problem.yaml", fmt::format("{}\n", (yaml << YAML::EndMap).c_str()));
    // DOMjudge reads either, but `zip p.zip *` leaves a hidden file out.
    add(".timelimit", fmt::format("{}\n", to_seconds(problem_.limits.time)));
    add("domjudge-problem.ini", fmt::format("timelimit = {}\n", to_seconds(problem_.limits.time)));
  }

  // Samples are the tests named so, or else the first. One that is alone also stands as the secret
  // data. An interactive problem has none, since its inputs are what the solution has to find out.
  void write_tests(const std::vector<Test>& tests) const {
    const auto is_named_sample = [](const Test& test) { return test.name.starts_with("sample"); };
    const size_t named = std::ranges::count_if(tests, is_named_sample);
    for (size_t i = 0; i < tests.size(); ++i) {
      const Test& test = tests[i];
      const bool is_sample = !problem_.interactor && (named > 0 ? is_named_sample(test) : i == 0);
      // The number keeps the order, and keeps apart names that have lost their letters.
      const std::string name = portable_name(
          fmt::format("{:0{}}-{}", i + 1, std::to_string(tests.size()).size(), test.name));
      if (is_sample) add_test("data/sample/" + name, test);
      if (!is_sample || std::max<size_t>(named, 1) == tests.size())
        add_test("data/secret/" + name, test);
    }
  }

  void add_test(const std::string& base, const Test& test) const {
    const auto content = [&](const std::string& path) {
      return TestFile(path, problem_.is_verbatim(test) ? 0 : UINT64_MAX).file().read();
    };
    const bool needs_no_answer = problem_.interactor && !fs::exists(test.answer);
    add(base + ".in", content(test.input));
    add(base + ".ans", needs_no_answer ? "" : content(existing_answer(test)));
    if (!base.ends_with(replace_all(test.name, "/", "_")))
      add(base + ".desc", printable_line(test.name) + '\n');
  }

  const Problem& problem_;
  fs::path folder_;
};

}  // namespace

ExportOmissions export_package(const Problem& problem, const std::vector<Test>& tests,
                               const std::vector<Submission>& submissions,
                               const fs::path& destination) {
  if (is_package(problem.folder)) fail("{} is a package already", display_path(problem.folder));
  if (!problem.input_file.empty() || !problem.output_file.empty())
    fail<Unsupported>("a package cannot express named input and output files");
  if (problem.interactor && !problem.checkers.empty())
    fail<Unsupported>("a package cannot have both an interactor and a checker");
  if (problem_around(destination.parent_path()) == problem.folder &&
      destination.parent_path() != problem.folder)
    fail("{} lies among the problem's tests, and would add to them", display_path(destination));
  if (lowercase(destination.extension().native()) == ".zip") {
    const Temporary folder;
    ExportOmissions omitted = PackageWriter(problem, folder.path()).write(tests, submissions);
    make_folders(destination.parent_path());
    zip_folder(folder.path(), destination);
    return omitted;
  }
  const bool existed = fs::exists(fs::symlink_status(destination));
  if (existed && (!fs::is_directory(destination) || !fs::is_empty(destination)))
    fail("{} exists and is not an empty folder", display_path(destination));
  try {
    return PackageWriter(problem, destination).write(tests, submissions);
  } catch (const std::runtime_error&) {
    for (const FolderEntry& entry : list_folder(destination)) remove_tree(destination / entry.name);
    remove_tree(destination / ".timelimit");
    if (!existed) remove_tree(destination);
    throw;
  }
}

}  // namespace wavefront
