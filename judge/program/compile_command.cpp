#include "judge/program/compile_command.h"

#include <algorithm>

#include "judge/program/diagnostics.h"
#include "judge/program/toolchain.h"

namespace wavefront {
namespace {

// Sanitizers and shared libraries cannot be linked statically.
bool needs_loader(const std::string& flag) {
  return flag.starts_with("-fsanitize") || (flag.starts_with("-l") && flag != "-lm");
}

Words without_users_headers_and_macros(const Words& command) {
  Words kept;
  for (size_t i = 0; i < command.size(); ++i) {
    constexpr std::string_view flags[] = {"-I",      "-D",         "-isystem",
                                          "-iquote", "-idirafter", "-include"};
    const auto* const flag =
        std::ranges::find_if(flags, [&](auto each) { return command[i].starts_with(each); });
    if (flag == std::end(flags) || command[i] == "-DONLINE_JUDGE") {
      kept.push_back(command[i]);
    } else if (command[i] == *flag) {
      ++i;  // Its value is the next word.
    }
  }
  return kept;
}

}  // namespace

Words Placeholders::fill_in(const Words& pattern) const {
  Words words;
  for (std::string word : pattern) {
    if (word == "{sources}") {
      words.insert(words.end(), sources.files.begin(), sources.files.end());
    } else if (word != "{flags}") {
      word = replace_all(word, "{binary}", (build_folder / binary_name).native());
      word = replace_all(word, "{dependencies}", (build_folder / ".dependencies").native());
      word = replace_all(word, "{build}", build_folder.native());
      word = replace_all(word, "{folder}", source_folder.native());
      word = replace_all(word, "{class}", main_class);
      words.push_back(replace_all(word, "{source}", sources.main.native()));
    }
  }
  return words;
}

Words users_flags(const Source& source) {
  Words flags = source.stands_alone ? Words{} : config().cxxflags;
  for (const Words* more : {&source.saved_flags, &source.flags})
    flags.insert(flags.end(), more->begin(), more->end());
  return flags;
}

Words compile_pattern(const Source& source, const Language& language) {
  if (language.compile.empty()) return {};
  Words flags = source.debug ? language.debug : Words{};
  if (language.is_c_family()) std::ranges::copy(users_flags(source), std::back_inserter(flags));
  // A warning that the user has not asked for must not become an error.
  const auto makes_errors = [](const std::string& flag) { return flag.starts_with("-Werror"); };
  if (language.is_c_family() && !language.has_users_compile && !source.instrumentation &&
      std::ranges::none_of(flags, makes_errors)) {
    std::ranges::copy(warning_flags(), std::inserter(flags, flags.begin()));
  }
  if (source.instrumentation)
    std::ranges::copy(source.instrumentation->flags, std::back_inserter(flags));
  Words pattern =
      source.stands_alone ? without_users_headers_and_macros(language.compile) : language.compile;
  if (std::ranges::any_of(flags, needs_loader)) std::erase(pattern, "-static");
  pattern.insert(std::ranges::find(pattern, "{flags}"), flags.begin(), flags.end());
  return pattern;
}

Words fast_link_flags(const Words& command, const Language& language) {
  if (!language.is_c_family() || language.has_users_compile) return {};
  const bool may_be_static = std::ranges::none_of(command, needs_loader);
  // Another compiler may come with an old C library, whose threads break in a static program, and
  // with a C++ library that the loader would not find.
  if (!is_system_program(command[0]))
    return may_be_static ? Words{"-static-libstdc++", "-static-libgcc", "-pthread"} : Words{};
  Words flags = may_be_static ? Words{"-static"} : Words{};
  if (!find_program("ld.gold").empty())  // It takes half the time.
    flags.insert(flags.end(), {"-fuse-ld=gold", "-fno-use-linker-plugin"});
  return flags;
}

}  // namespace wavefront
