#include "judge/program/precompiled_header.h"

#include <algorithm>

#include "judge/base/hash.h"
#include "judge/program/directives.h"
#include "judge/program/toolchain.h"

namespace wavefront {
namespace {

// GCC leaves templates uninstantiated in a precompiled header, so every compile would redo the
// library's own uses of strings and dates, a sixth of its time. Evaluating them here does that work
// once.
constexpr std::string_view instantiations = R"source(
#if __cpp_lib_constexpr_string >= 201907 && !defined _GLIBCXX_DEBUG && !defined __SANITIZE_ADDRESS__
template <class... Letter>
constexpr bool __instantiate_strings() {
  return ([] {
    const Letter letters[20] = {'a'};
    std::basic_string<Letter> text(letters, 20), copy = text, filled(30, 'a'), word(letters);
    text.append(copy).append(letters).insert(0, copy).erase(0, 1).replace(0, 1, copy).resize(99);
    text += 'a';
    text.reserve(500);
    copy.assign(letters);
    copy = text;
    copy = std::basic_string<Letter>(std::move(filled)) + word + letters;
    copy.swap(text);
    copy.clear();
    return text.substr(1) != copy && text.find('b') != 0;
  }() && ...);
}
static_assert(__instantiate_strings<char, wchar_t, char8_t, char16_t, char32_t>());
static_assert([] {
  using namespace std::chrono;
  const year_month_day date{sys_days{days{5}}};
  const sys_days day = sys_days(date) + days(1) - days(2);
  const auto time = duration_cast<seconds>(nanoseconds(5)) + nanoseconds(seconds(1)) - seconds(1);
  return (date + months(1) + years(1)).ok() && sys_days(year_month_weekday(day)) == day &&
         time > seconds(-9) && local_days(date) != local_days();
}());
#endif
)source";

// Their inline functions instantiate templates in every compile, for a quarter of its time. The
// guards keep the two out, and then let a later #include have them.
constexpr std::string_view without_rare_headers = R"source(#define _GLIBCXX_FUTURE
#define _GLIBCXX_FILESYSTEM
#include <bits/stdc++.h>
#undef _GLIBCXX_FUTURE
#undef _GLIBCXX_FILESYSTEM
)source";

// Whether it could tell that they are missing. Even a variable of such a name would clash with
// them.
// A macro could bring such a name in from the command, or paste it together.
bool may_need_rare_headers(const ScannedSource& source, const Words& command) {
  constexpr std::string_view names[] = {"future",        "promise",    "async",         "launch",
                                        "packaged_task", "filesystem", "make_error_co", "_GLIBCXX",
                                        "__cpp_lib",     "##"};
  const auto is_local = [](const Directive& each) {
    return each.name == "include" && !each.argument.starts_with('<') &&
           !contains(each.argument, "bits/stdc++.h");
  };
  std::string text = replace_all(source.text, "\\\n", "");
  for (const std::string& macro : values_of_flag(command, "-D")) text += '\n' + macro;
  return std::ranges::any_of(names, [&](std::string_view name) { return contains(text, name); }) ||
         std::ranges::any_of(source.directives, is_local);
}

bool starts_with_whole_library(const std::vector<Directive>& directives) {
  const auto first = std::ranges::find(directives, "include", &Directive::name);
  return first != directives.end() && contains(first->argument, "bits/stdc++.h");
}

// The compiler and the flags that affect a header: no files, no outputs, no linking.
Words header_flags(const Words& command) {
  Words kept = {command[0]};
  for (const std::string& word : command) {
    for (const char* prefix : {"-std=", "-O", "-g", "-D", "-U", "-f", "-m", "-pthread"}) {
      if (word.starts_with(prefix) && word != "-D" && word != "-U") kept.push_back(word);
    }
  }
  return kept;
}

// The header is precompiled without the command's own folders, which come first in a real search.
bool is_shadowed(const Words& folders, const CachedBuild& header) {
  const Words used = BuildInputs::paths_in(header.inputs);
  for (const std::string& folder : folders) {
    for (const auto& [name, is_folder] : list_folder(folder)) {
      const auto is_hidden = [&, own = '/' + name](const std::string& path) {
        return contains(path, "/include/") &&
               contains(path.substr(path.rfind("/include/")) + '/', own + '/');
      };
      if (std::ranges::any_of(used, is_hidden)) return true;
    }
  }
  return false;
}

CachedBuild precompile(Words command, const std::string& text, BuildOrder order) {
  Fingerprint key;
  for (const std::string& word : command) key.add(word);
  order.key = key.add(text).hex();
  order.is_handed_in = false;
  return build_cached(order, [&](Compilation& compilation) {
    // Anyone's code may use the result, so it is made from what anyone's may read.
    allow_toolchains(compilation.readable());
    allow_toolchain_of(command[0], compilation.readable());
    const fs::path header = compilation.folder() / "bits/stdc++.h";
    make_folders(header.parent_path());
    write_file(compilation.folder() / "whole.h", text);
    Words whole = command;
    whole.insert(whole.end(), {"-x", "c++-header", "whole.h", "-o", header.string() + ".gch"});
    compilation.run(whole, compilation.folder());
    // For when GCC cannot use the precompiled form, as on a second #include.
    write_file(header, "#include_next <bits/stdc++.h>\n");
  });
}

}  // namespace

std::optional<CacheEntry> use_precompiled_header(Words& command, const Sources& sources,
                                                 BuildOrder order, Compilation& compilation) {
  const bool is_gcc = fs::path(command[0]).filename().native().starts_with("g++");
  // A look at the compiler's early stages is too rare to repay the header's making.
  if (std::ranges::count(command, "-S") + std::ranges::count(command, "-E") > 0)
    return std::nullopt;
  // Where builds cannot be watched, it would have to be made anew each time.
  if (!is_gcc) return std::nullopt;
  const ScannedSource source = scan_source(sources.main);
  if (!starts_with_whole_library(source.directives) || !compilation.is_observed())
    return std::nullopt;
  Words folders = values_of_flag(command, "-I");
  std::ranges::move(values_of_flag(command, "-isystem"), std::back_inserter(folders));
  for (const char* variable : header_variables) {
    std::ranges::copy_if(folders_in(variable), std::back_inserter(folders),
                         [](const std::string& folder) { return !folder.starts_with('/'); });
  }
  try {
    const bool has_other_code = sources.files.size() > 1 || !folders.empty() ||
                                is_among("-include", command) || !folders_in("CPATH").empty() ||
                                !folders_in("CPLUS_INCLUDE_PATH").empty();
    const std::string text = fmt::format("{}{}",
                                         has_other_code || may_need_rare_headers(source, command)
                                             ? "#include <bits/stdc++.h>\n"
                                             : without_rare_headers,
                                         instantiations);
    const CachedBuild header = precompile(header_flags(command), text, std::move(order));
    if (!header.is_reusable || is_shadowed(folders, header)) return std::nullopt;
    compilation.inputs().add_list(header.inputs);
    for (const std::string& folder : folders) compilation.inputs().add_names_in(full_path(folder));
    compilation.readable().add_own(header.entry.folder());
    for (const char* line : {"from whole.h:1", "from whole.h:3"})
      compilation.rename_in_messages(line, "from <bits/stdc++.h>");
    command.insert(command.end(), {"-isystem", header.entry.folder()});
    return header.entry;
  } catch (const CompileError&) {
    return std::nullopt;  // Bad flags. The real build will say so, about the user's own file.
  }
}

}  // namespace wavefront
