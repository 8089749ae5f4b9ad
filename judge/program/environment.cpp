#include "judge/program/environment.h"

#include <algorithm>

#include "judge/process/workspace.h"
#include "judge/program/config.h"

namespace wavefront {
namespace {

bool is_needed(std::string_view name) {
  constexpr const char* others[] = {"PATH",
                                    "HOME",
                                    "TZ",
                                    "LD_LIBRARY_PATH",
                                    "PYENV_VERSION",
                                    "RBENV_VERSION",
                                    "RUSTUP_TOOLCHAIN",
                                    "CARGO_HOME",
                                    "RUST_BACKTRACE",
                                    "ASAN_OPTIONS",
                                    "UBSAN_OPTIONS"};
  return is_among(name, others) || is_among(name, header_variables) ||
         is_among(name, module_variables) || is_among(name, toolchain_variables) ||
         name.starts_with("NIX_CFLAGS") || name.starts_with("NIX_LDFLAGS");
}

// One of these, for example, hides a forgotten flush.
bool changes_verdicts(std::string_view name) {
  constexpr const char* names[] = {
      "PYTHONUNBUFFERED",  "PYTHONOPTIMIZE", "PYTHONINSPECT",    "PYTHONIOENCODING",
      "PYTHONWARNINGS",    "PYTHONDEVMODE",  "PYTHONSAFEPATH",   "PYTHONINTMAXSTRDIGITS",
      "JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS",  "JDK_JAVA_OPTIONS", "NODE_OPTIONS",
      "RUST_MIN_STACK",    "BASH_ENV",       "MALLOC_PERTURB_"};
  return is_among(name, names);
}

std::string_view variable_name(std::string_view variable) {
  return variable.substr(0, variable.find('='));
}

Words make_environment() {
  // These two caches could not be written, and the denial would be blamed for any failure.
  Words variables = {"CCACHE_DISABLE=1", "PYTHONDONTWRITEBYTECODE=1", "LC_ALL=C.UTF-8"};
  for (char** variable = environ; *variable != nullptr; ++variable) {
    const std::string_view name = variable_name(*variable);
    if (name == "LC_ALL" || name == "TMPDIR" || (name == "XDG_CACHE_HOME" && sandbox_is_on()))
      continue;
    if (is_among(name, config().environment) ||
        (sandbox_is_on() ? is_needed(name) : !changes_verdicts(name))) {
      variables.emplace_back(*variable);
    }
  }
  // Without SHELL, bash would look the user up. Contest programs never free, and AddressSanitizer's
  // usual quarantine alone would fill a memory limit.
  for (const char* usual : {"SHELL=/bin/sh", "ASAN_OPTIONS=detect_leaks=0:quarantine_size_mb=16"}) {
    if (std::ranges::count(variables, variable_name(usual), variable_name) == 0)
      variables.emplace_back(usual);
  }
  std::ranges::sort(variables);
  return variables;
}

}  // namespace

bool is_toolchain_variable(std::string_view variable) {
  return is_needed(variable_name(variable)) ||
         is_among(variable_name(variable), config().environment);
}

const Words& program_environment() {
  static const Words variables = make_environment();
  return variables;
}

const Words& environment_without_headers() {
  static const Words variables = [] {
    Words kept = program_environment();
    std::erase_if(kept, [](const std::string& each) {
      return is_among(variable_name(each), header_variables);
    });
    return kept;
  }();
  return variables;
}

Words folders_in(const char* variable) {
  const char* const value = std::getenv(variable);
  if (value == nullptr || value[0] == '\0') return {};
  Words folders = split_at(value, ":");
  if (contains(std::string(":") + value + ':', "::")) folders.emplace_back(".");
  return folders;
}

}  // namespace wavefront
