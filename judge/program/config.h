// The language table and the cache's bound: built in, then amended by the user's config.yaml.
#pragma once

#include <string>
#include <vector>

#include "judge/base/file.h"
#include "judge/base/text.h"
#include "judge/base/units.h"
#include "judge/program/online_judges.h"

namespace wavefront {

// Commands are lists of words with {placeholders}; docs/languages.md lists them.
struct Language {
  std::string name;
  Words extensions{};
  Words compile{};  // empty if there is nothing to build
  Words debug{};    // flags that --debug adds
  Words run{};
  Words version{};  // for a compiler whose file is only a launcher: prints what it launches

  Words module_extensions{};  // of files other than sources that a script may import
  Words package_files{};      // that its interpreter reads in any folder above a script
  enum class Runtime { other, python, jvm, node };
  Runtime runtime = Runtime::other;
  bool is_machine_code = false;
  bool has_users_compile = false;  // from config.yaml

  bool is_c_family() const { return name == "c" || name == "cpp"; }
};

struct Config {
  std::vector<Language> languages;
  std::vector<OnlineJudge> online_judges = built_in_online_judges();
  uint64_t cache_size = 2 * gib;
  Duration compile_time_limit = 60s;
  std::vector<fs::path> readable{};  // by confined programs, beyond what they need
  Words environment{};               // the names of more variables that they get
  Words cxxflags{};
  std::string new_language{};                       // of a new problem's source
  std::string source_name = "{contest}/{problem}";  // of one whose URL tells these
};

const Config& config();

// Throws for a name that is not in the table.
const Language& language_named(const std::string& name);

// Null if the extension belongs to no language.
const Language* language_with_extension(const std::string& extension);
const Language* language_of(const fs::path& file);

}  // namespace wavefront
