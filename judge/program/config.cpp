#include "judge/program/config.h"

#include <algorithm>

#include "judge/base/places.h"
#include "judge/base/settings.h"

namespace wavefront {
namespace {

std::vector<Language> built_in_languages() {
  const auto language = [](const char* name, const char* extensions, const std::string& compile,
                           const char* debug, const char* run, const char* version = "") {
    return Language{name,
                    split_words(extensions),
                    split_words(compile),
                    split_words(debug),
                    split_words(run),
                    split_words(version)};
  };
  const std::string gcc = " -O2 -pipe -DONLINE_JUDGE " WAVEFRONT_LINK_FLAGS
                          " -MD -MF {dependencies} -o {binary} {sources} {flags}";
  const char* const sanitizers =
      "-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";
  return {
      language("cpp", ".cpp .cc .cxx .c++ .C", "g++ -std=gnu++20" + gcc, sanitizers, "{binary}"),
      language("c", ".c", "gcc -std=gnu17" + gcc + " -lm", sanitizers, "{binary}"),
      language(
          "python", ".py .py3",
          "python3 -c \"import sys; sys.tracebacklimit = 0; "
          "[compile(open(name, 'rb').read(), name, 'exec') for name in sys.argv[1:]]\" {sources}",
          "", "python3 -B {source}"),
      // The heap starts just under the limit, so garbage is collected before it counts. It may
      // still grow, so that too much live data is MLE, as in other languages, and not an exception.
      language("java", ".java",
               "javac -encoding UTF-8 -cp {build} -sourcepath {folder} -d {build} {sources}", "",
               "java -XX:+UseSerialGC -XX:-UsePerfData -Xms{heap_mib}m -Xmn16m "
               "-XX:MinHeapFreeRatio=5 -XX:MaxRAMPercentage=75 "
               "-Xss{stack_mib}m -Dfile.encoding=UTF-8 -DONLINE_JUDGE=true -cp {build} {class}"),
      language("rust", ".rs",
               "rustc --edition 2021 -O --crate-name solution "
               "--emit link={binary},dep-info={dependencies} --out-dir {build} {source}",
               "", "{binary}", "rustc --version"),
      language("javascript", ".js", "node --check {source}", "",
               "node --stack-size={stack_kib} {source}"),
      language("shell", ".sh", "bash -n {source}", "", "bash {source}"),
  };
}

void amend_language(std::vector<Language>& languages, const Setting& entry) {
  entry.allow_only({"extensions", "compile", "debug", "run", "version"});
  Language language{entry.key()};
  if (const auto known = std::ranges::find(languages, entry.key(), &Language::name);
      known != languages.end()) {
    language = *known;
    languages.erase(known);
  }
  for (auto [key, words] : {std::pair{"extensions", &language.extensions},
                            {"compile", &language.compile},
                            {"debug", &language.debug},
                            {"run", &language.run},
                            {"version", &language.version}}) {
    if (const auto value = entry.find(key)) *words = value->words();
  }
  if (language.extensions.empty() || language.run.empty()) {
    entry.reject("a language needs 'extensions' and 'run'");
  }
  for (std::string& extension : language.extensions) {
    if (!extension.starts_with('.')) extension.insert(0, ".");
  }
  languages.insert(languages.begin(), std::move(language));  // The first match wins.
}

Config load_config() {
  Config loaded{built_in_languages()};
  const fs::path path = config_folder() / "config.yaml";
  if (access(path.c_str(), F_OK) != 0) return loaded;
  const Setting file = Setting::load(path);
  file.allow_only({"languages", "cache_size", "compile_time_limit"});
  if (const auto size = file.find("cache_size")) loaded.cache_size = size->parse(parse_size);
  if (const auto limit = file.find("compile_time_limit")) {
    loaded.compile_time_limit = limit->parse(parse_duration);
  }
  if (const auto languages = file.find("languages")) {
    for (const Setting& entry : languages->entries()) amend_language(loaded.languages, entry);
  }
  return loaded;
}

}  // namespace

const Config& config() {
  static const Config loaded = load_config();
  return loaded;
}

const Language* language_of(const fs::path& file) {
  std::string extension = file.extension();
  // Python 2 shares its extension with Python 3. Only the first line tells them apart.
  if (extension == ".py") {
    const std::string start = File::open(file).read(80);
    if (start.starts_with("#!") && contains(split_lines(start)[0], "python2")) extension = ".py2";
  }
  return language_with_extension(extension);
}

const Language* language_with_extension(const std::string& extension) {
  for (const Language& language : config().languages) {
    if (std::ranges::count(language.extensions, extension) > 0) return &language;
  }
  return nullptr;
}

}  // namespace wavefront
