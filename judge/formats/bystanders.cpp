#include "judge/formats/bystanders.h"

#include <algorithm>

#include "judge/base/text.h"
#include "judge/base/units.h"
#include "judge/program/config.h"

namespace wavefront {
namespace {

// Of Hydro, Luogu, DMOJ, UOJ, LOJ, Polygon, CMS, DOMjudge and ICPC test groups.
constexpr std::string_view settings_files[] = {
    "config.yaml",   "config.yml",      "config.ini",           "init.yml",
    "problem.conf",  "data.yml",        "problem.xml",          "task.yaml",
    "testdata.yaml", "test_group.yaml", "domjudge-problem.ini", "problem.yml"};

constexpr std::string_view deciding_tools[] = {"checker", "check", "chk", "spj", "interactor"};
constexpr std::string_view other_tools[] = {"gen",       "generator", "validator", "valid",
                                            "reference", "brute",     "slow",      "naive",
                                            "stress",    "drawing",   "template"};

// A config.yaml may as well belong to something else.
bool speaks_of_judging(const fs::path& file) {
  if (access(file.c_str(), R_OK) != 0) return false;
  const std::string text = lowercase(File::open(file).read(mib));
  const std::string_view signs[] = {"time",  "memory", "subtask", "checker",         "cases",
                                    "score", "points", ".in|",    "output_validator"};
  return std::ranges::any_of(signs, [&](std::string_view sign) { return contains(text, sign); });
}

}  // namespace

bool note_if_bystander(const fs::path& folder, const FolderEntry& entry, Notes& notes) {
  const std::string& name = entry.name;
  if (name.ends_with(".cdf") || std::ranges::count(settings_files, name) > 0) {
    if (speaks_of_judging(folder / name))
      add_note(notes, Note::Kind::foreign_settings, folder / name);
  } else if (name == "problem.yaml") {
    add_note(notes, Note::Kind::unused_settings, folder / name);
  } else if (std::ranges::count(deciding_tools, lowercase(name.substr(0, name.rfind('.')))) > 0 &&
             (entry.is_folder || language_with_extension(fs::path(name).extension()) != nullptr)) {
    add_note(notes, Note::Kind::unused_tools, folder / name);
  } else {
    return false;
  }
  return true;
}

bool is_surely_no_test(const fs::path& file) {
  static const Words extensions = split_words(
      ".spec .h .hpp .md .desc .hint .yaml .yml .json .xml .html .pdf .png .jpg .svg .log .class "
      ".pyc");
  return std::ranges::count(extensions, file.extension().native()) > 0 ||
         language_with_extension(file.extension()) != nullptr ||
         lowercase(file.stem().native()) == "readme" || is_native_program(file);
}

bool is_named_like_a_tool(const std::string& stem) {
  const std::string lower = lowercase(stem);
  return std::ranges::count(deciding_tools, lower) + std::ranges::count(other_tools, lower) > 0;
}

}  // namespace wavefront
