#include "judge/formats/icpc/write.h"

#include <fmt/ranges.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>

#include "judge/base/hash.h"
#include "judge/base/places.h"
#include "judge/base/settings.h"

#include "judge/bundle/paste.h"
#include "judge/description/input_description.h"
#include "judge/formats/icpc/data.h"
#include "judge/formats/icpc/load.h"
#include "judge/formats/icpc/statement.h"
#include "judge/formats/icpc/write_data.h"
#include "judge/formats/target.h"
#include "judge/problem/test_file.h"
#include "judge/process/supervisor.h"
#include "judge/program/modules.h"
#include "judge/program/sources.h"
#include "judge/tools/protocol.h"

namespace wavefront {
namespace {

bool may_give_credit(const Problem& problem) {
  return problem.tests.is_scored &&
         std::ranges::any_of(problem.deciding_tools(), [](const Tool& tool) {
           return std::ranges::any_of(files_under(tool.source.path), [&](const fs::path& file) {
             return protocol_of(tool).may_give_credit(read_file(file));
           });
         });
}

class PackageWriter {
 public:
  PackageWriter(const Problem& problem, const PackageFolder& package)
      : problem_(problem), package_(package) {}

  ExportOmissions write(const std::vector<Test>& tests) const {
    write_settings();
    write_package_data(problem_, tests, may_give_credit(problem_), package_);
    for (const auto& [language, file, name] : problem_.included) {
      for (const std::string& code : language.empty() ? Words{"c", "cpp"} : Words{language})
        add(fs::path("include") / (code == "python" ? "python3" : code) / name, read_file(file));
    }
    for (const Tool& tool : problem_.validators)
      add_tool("input_validators/validator", tool, Role::validator);
    if (problem_.description) add_description(InputDescription::load(*problem_.description));
    for (const Tool& tool : problem_.checkers)
      add_tool("output_validators/checker", tool, Role::checker);
    if (problem_.interactor)
      add_tool("output_validators/interactor", *problem_.interactor, Role::interactor);
    return write_statement();
  }

  void add_submission(const Submission& submission, const std::string& folder) const {
    const fs::path& source = submission.source.path;
    const bool needs_folder = !fs::is_directory(source) && !companions_of(source).empty();
    const std::string extension = source.extension();
    std::string stem = portable_name(source.stem());
    if (stem.empty()) stem = "solution";
    fs::path name;
    for (int number = 1; name.empty() || package_.has(name); ++number) {
      name = fs::path("submissions") / folder /
             (stem + (number == 1 ? "" : fmt::format("-{}", number)) +
              (needs_folder ? "" : extension));
    }
    const fs::path entry_point =
        extension == ".java" ? source.filename() : fs::path("main" + extension);
    add_source(needs_folder ? name / entry_point : name, source);
  }

 private:
  void add(const fs::path& name, std::string_view text) const { package_.add(name, text); }

  ExportOmissions write_statement() const {
    const Statement& own = problem_.statement;
    const bool has_markdown = fs::exists(own.markdown);
    ExportOmissions omitted{!has_markdown && own.latex.empty(), {}, {}};
    ExportedStatement statement =
        own.latex.empty()
            ? convert_statement(problem_.title,
                                has_markdown ? TestFile(own.markdown).file().read()
                                             : "The statement is still to be written.",
                                own.may_explain_solution ? Sections::of_a_statement : Sections::all)
            : statement_of_sections(problem_.title, own.latex);
    if (fs::exists(own.html)) statement.html = read_file(own.html);
    const fs::path images = own.latex.empty() ? problem_.folder : own.latex[0].second.parent_path();
    add("problem_statement/problem.en.tex", statement.latex);
    add("problem.html", statement.html);  // DOMjudge reads no LaTeX.
    omitted.sections = statement.left_out;
    for (const std::string& image : std::set(statement.images.begin(), statement.images.end())) {
      const fs::path name = fs::path(image).lexically_normal();
      if (name.is_relative() && !name.native().starts_with("..") &&
          fs::is_regular_file(images / name)) {
        add("problem_statement" / name, read_file(images / name));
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

  // A program in testlib's convention gets scripts that translate its arguments and exit status.
  void add_tool(const fs::path& folder, const Tool& tool, Role role) const {
    const fs::path& source = tool.source.path;
    const std::string file = "main" + source.extension().string();
    add_source(folder / file, source);
    // A tool may read data beside it.
    const std::string text = read_file(source);
    for (const auto& [name, is_folder] : list_folder(source.parent_path())) {
      const bool is_named = contains(text, name + '"') || contains(text, name + '\'');
      if (is_named && !is_folder && !name.ends_with(".h") && !package_.has(folder / name))
        add(folder / name, read_file(source.parent_path() / name));
    }
    const std::string language = Sources(source).language->name;
    const std::string adapter = protocol_of(tool).icpc_adapter(
        role, language == "cpp" ? "\"${0%/*}/main\"" : "python3 \"${0%/*}/" + file + '"');
    if (adapter.empty() && role != Role::validator && may_give_credit(problem_))
      fail<Unsupported>("cannot export {}: the legacy format scores in another way",
                        display_path(source));
    if (adapter.empty()) return;
    if (language != "cpp" && language != "python")
      fail<Unsupported>("cannot export {}: it has to be C++ or Python", display_path(source));
    package_.add_script(
        folder / "build",
        language == "cpp" ? fmt::format("c++ -O2 -std=gnu++20 -o main {}\n", file) : "");
    package_.add_script(folder / "run",
                        role == Role::validator
                            ? adapter
                            : fmt::format("{}{}exit 1\n", scoring_adapter(), adapter));
  }

  void write_settings() const {
    const std::string id = Fingerprint().add(problem_.name).add(problem_.title).hex();
    const auto whole_mib = [](uint64_t bytes) { return (bytes + mib - 1) / mib; };
    YAML::Emitter yaml;
    yaml << YAML::BeginMap << "name" << YAML::DoubleQuoted << problem_.title;
    yaml << "uuid"
         << fmt::format("{}-{}-8{}-8{}-{}", id.substr(0, 8), id.substr(8, 4), id.substr(13, 3),
                        id.substr(17, 3), id.substr(20));
    const auto& [author, license, source] = problem_.credits;
    for (const auto& [key, value] :
         {std::pair{"author", author}, {"source", source}, {"license", lowercase(license)}}) {
      if (!value.empty()) yaml << key << YAML::DoubleQuoted << value;
    }
    if (problem_.tests.is_scored) {
      yaml << "type"
           << "scoring";
      yaml << "grading" << YAML::BeginMap << "show_test_data_groups" << true << YAML::EndMap;
    }
    const std::string score = may_give_credit(problem_) ? " score" : "";
    yaml << "limits" << YAML::BeginMap << "memory" << whole_mib(problem_.limits.memory) << "output"
         << whole_mib(problem_.limits.output) << YAML::EndMap;
    if (problem_.interactor) {
      yaml << "validation"
           << "custom interactive" + score;
    } else if (!problem_.checkers.empty()) {
      yaml << "validation"
           << "custom" + score;
    } else if (const std::optional<Words> flags =
                   default_validator_arguments(problem_.comparison)) {
      yaml << "validator_flags" << fmt::to_string(fmt::join(*flags, " "));
    } else {
      fail<Unsupported>("a package cannot express 'compare: lines'; give --compare tokens");
    }
    add("problem.yaml", fmt::format("{}\n", (yaml << YAML::EndMap).c_str()));
    // DOMjudge reads either, but `zip p.zip *` leaves a hidden file out.
    add(".timelimit", fmt::format("{}\n", to_seconds(problem_.limits.time)));
    add("domjudge-problem.ini", fmt::format("timelimit = {}\n", to_seconds(problem_.limits.time)));
  }

  const Problem& problem_;
  const PackageFolder& package_;
};

}  // namespace

void require_exportable(const Problem& problem, const fs::path& destination) {
  if (is_package(problem.folder)) fail("{} is a package already", display_path(problem.folder));
  if (!problem.input_file.empty() || !problem.output_file.empty())
    fail<Unsupported>("a package cannot express named input and output files");
  if (problem.interactor && !problem.checkers.empty())
    fail<Unsupported>("a package cannot have both an interactor and a checker");
  for (const DeclaredTest& test : problem.tests.tests) {
    if (test.settings->applied_to(problem.limits) != problem.limits)
      fail<Unsupported>(
          "a package cannot give {} limits of its own; give --time-limit and --memory-limit",
          test.name);
  }
  const Words licenses = {"unknown",  "public domain", "cc0",       "cc by",
                          "cc by-sa", "educational",   "permission"};
  const auto& [author, license, source] = problem.credits;
  if (!license.empty() && !is_among(lowercase(license), licenses))
    fail("a package cannot have the license '{}'{}", license,
         suggest(lowercase(license), licenses));
  if (std::ranges::find(licenses.begin() + 2, licenses.end(), lowercase(license)) !=
          licenses.end() &&
      author.empty() && source.empty())
    fail("the license '{}' needs an author or a source in problem.yaml", license);
  if (problem_around(destination.parent_path()) == problem.folder &&
      destination.parent_path() != problem.folder)
    fail("{} lies among the problem's tests, and would add to them", display_path(destination));
  require_replaceable_export(destination);
}

ExportOmissions write_package(const Problem& problem, const std::vector<Test>& tests,
                              const PackageFolder& package) {
  return PackageWriter(problem, package).write(tests);
}

void add_to_package(const Problem& problem, const Submission& submission, const std::string& folder,
                    const PackageFolder& package) {
  PackageWriter(problem, package).add_submission(submission, folder);
}

}  // namespace wavefront
