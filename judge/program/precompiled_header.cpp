#include "judge/program/precompiled_header.h"

#include <algorithm>

#include "judge/base/hash.h"
#include "judge/program/compiler.h"
#include "judge/program/directives.h"

namespace wavefront {
namespace {

// GCC leaves templates uninstantiated in a precompiled header, so every compile would redo the
// library's own uses of strings and dates, a sixth of its time. Evaluating them here does that work
// once.
constexpr std::string_view whole_library = R"source(#include <bits/stdc++.h>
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

bool starts_with_whole_library(const fs::path& file) {
  const std::vector<Directive> directives = scan_source(file).directives;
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

}  // namespace

std::optional<CacheEntry> use_precompiled_header(Words& command, const Sources& sources) {
  const std::string compiler = fs::path(command[0]).filename();
  const bool is_gcc = compiler.starts_with("g++");
  if (!is_gcc || !starts_with_whole_library(sources.main)) return std::nullopt;

  Words precompile = header_flags(command);
  Fingerprint key;
  for (const std::string& word : precompile) key.add(word);
  try {
    const CacheEntry entry = CacheEntry::find_or_make(
        key.add(identity_of(command[0])).add(whole_library).hex(), [&](const fs::path& folder) {
          const fs::path header = folder / "bits/stdc++.h";
          make_folders(header.parent_path());
          write_file(folder / "whole.h", whole_library);
          precompile.insert(precompile.end(), {"-x", "c++-header", folder / "whole.h", "-o",
                                               header.string() + ".gch"});
          run_compiler(precompile, sources.main);
          // For when GCC cannot use the precompiled form, as on a second #include.
          write_file(header, "#include_next <bits/stdc++.h>\n");
        });
    command.insert(command.end(), {"-isystem", entry.folder()});
    return entry;
  } catch (const CompileError&) {
    return std::nullopt;  // Bad flags. The real build will say so, about the user's own file.
  }
}

}  // namespace wavefront
