#include "judge/program/config.h"

#include <algorithm>

#include "judge/base/places.h"
#include "judge/base/settings.h"
#include "judge/program/program.h"
#include "judge/program/saved_flags.h"
#include "judge/program/toolchain.h"

namespace wavefront {
namespace {

constexpr const char* python_syntax_check =
    "import sys; sys.tracebacklimit = 0; "
    "[compile(open(name, 'rb').read(), name, 'exec') for name in sys.argv[1:]]";

std::vector<Language> built_in_languages() {
  const std::string gcc = " -O2 -pipe -DONLINE_JUDGE -o {binary} {sources} {flags}";
  const Words sanitizers = split_words(
      "-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS");
  // The heap starts just under the limit, so garbage is collected before it counts. It may still
  // grow, so that too much live data is MLE, as in other languages, and not an exception.
  const std::string java = fmt::format(
      "java -XX:+UseSerialGC -XX:-UsePerfData -Xms{{heap_mib}}m -Xmn16m -XX:MinHeapFreeRatio=5 "
      "-XX:MaxRAMPercentage=75 -XX:+DisplayVMOutputToStderr -XX:OnOutOfMemoryError=:>{} "
      "-Xss{{stack_mib}}m -Dfile.encoding=UTF-8 -DONLINE_JUDGE=true",
      out_of_memory_mark);
  const auto python = [](const char* name, Words extensions, const char* interpreter) {
    return Language{
        .name = name,
        .extensions = std::move(extensions),
        .compile = {interpreter, "-I", "-S", "-B", "-c", python_syntax_check, "{sources}"},
        .run = {interpreter, "-B", "{source}"},
        .module_extensions = {".so", ".pyc"},
        .runtime = Language::Runtime::python};
  };
  return {
      {.name = "cpp",
       .extensions = {".cpp", ".cc", ".cxx", ".c++", ".C"},
       .compile = split_words("g++ -std=gnu++20" + gcc),
       .debug = sanitizers,
       .run = {"{binary}"},
       .is_machine_code = true},
      {.name = "c",
       .extensions = {".c"},
       .compile = split_words("gcc -std=gnu17" + gcc + " -lm"),
       .debug = sanitizers,
       .run = {"{binary}"},
       .is_machine_code = true},
      python("python", {".py", ".py3"}, "python3"),
      python("pypy", {".pypy"}, "pypy3"),
      {.name = "java",
       .extensions = {".java"},
       .compile =
           split_words("javac -J-XX:-UsePerfData -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 "
                       "-encoding UTF-8 -cp {build} -sourcepath {folder} -d {build} {sources}"),
       .run = split_words(java + " -cp {build} {class}"),
       .runtime = Language::Runtime::jvm},
      {.name = "kotlin",
       .extensions = {".kt"},
       .compile =
           split_words("kotlinc -J-XX:-UsePerfData -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 "
                       "-nowarn -include-runtime -d {binary}.jar {sources}"),
       .run = split_words(java + " -jar {binary}.jar"),
       .runtime = Language::Runtime::jvm},
      {.name = "go",
       .extensions = {".go"},
       .compile = split_words("go build -o {binary} {sources}"),
       .run = {"{binary}"},
       .is_machine_code = true},
      {.name = "pascal",
       .extensions = {".pas"},
       .compile = split_words(
           "fpc -l- -v0 -ve -O2 -Sgic -dONLINE_JUDGE -FE{build} -o{binary} {flags} {source}"),
       .debug = split_words("-O- -gl -Cr -Co"),
       .run = {"{binary}"},
       .is_machine_code = true},
      {.name = "rust",
       .extensions = {".rs"},
       .compile = split_words("rustc --edition 2021 -O --crate-name solution -o {binary} {source}"),
       .debug = split_words("-g -Coverflow-checks=on"),
       .run = {"{binary}"},
       .is_machine_code = true},
      {.name = "javascript",
       .extensions = {".js"},
       .compile = split_words("node --check {source}"),
       .run =
           split_words("node --stack-size={stack_kib} --max-old-space-size={memory_mib} {source}"),
       .module_extensions = {".json", ".mjs", ".cjs", ".node"},
       .package_files = {"package.json", "node_modules"},
       .runtime = Language::Runtime::node},
      {.name = "shell",
       .extensions = {".sh"},
       .compile = split_words("bash -n {source}"),
       .run = split_words("bash {source}")},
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
  language.has_users_compile = entry.find("compile").has_value();
  language.is_machine_code = language.is_machine_code && !entry.find("run");
  if (language.extensions.empty() || language.run.empty()) {
    entry.reject("a language needs 'extensions' and 'run'");
  }
  for (std::string& extension : language.extensions) {
    if (!extension.starts_with('.')) extension.insert(0, ".");
  }
  languages.insert(languages.begin(), std::move(language));  // The first match wins.
}

fs::path readable_path(const Setting& setting, const std::string& path) {
  if (path.starts_with("~/")) return home_folder() / path.substr(2);
  if (!path.starts_with('/')) setting.reject(fmt::format("'{}' has to start with / or ~/", path));
  return path;
}

std::string source_pattern(const std::string& pattern) {
  std::string rest = pattern;
  for (const char* known : {"{site}", "{contest}", "{problem}", "{title}"})
    rest = replace_all(rest, known, "x");
  if (contains(rest, "{"))
    fail("the placeholders are {{site}}, {{contest}}, {{problem}} and {{title}}");
  if (!contains(pattern, "{problem}") && !contains(pattern, "{title}"))
    fail("it needs {{problem}} or {{title}}");
  if (rest.starts_with('/') || rest.starts_with('~') || rest.ends_with('/') || contains(rest, "."))
    fail(
        "it is a path within the current folder, with no extension, such as "
        "{{contest}}/{{problem}}");
  return pattern;
}

const Language& named(const std::string& name, const std::vector<Language>& languages) {
  Words names;
  for (const Language& language : languages) {
    if (language.name == lowercase(name)) return language;
    names.push_back(language.name);
  }
  for (const Language& language : languages) {
    if (is_among('.' + lowercase(name), language.extensions)) return language;
  }
  fail("'{}' is not a language that is set up{}", name, suggest(name, names));
}

Config load_config() {
  Config loaded{built_in_languages()};
  const fs::path path = config_folder() / "config.yaml";
  if (access(path.c_str(), F_OK) != 0) return loaded;
  const Setting file = Setting::load(path);
  file.allow_only({"languages", "cache_size", "compile_time_limit", "readable", "environment",
                   "online_judges", "cxxflags", "new_language", "source_name"});
  if (const auto flags = file.find("cxxflags"))
    loaded.cxxflags = read_saved_flags(*flags, config_folder());
  if (const auto name = file.find("source_name")) loaded.source_name = name->parse(source_pattern);
  if (const auto judges = file.find("online_judges")) {
    for (const Setting& entry : judges->entries()) amend_online_judge(loaded.online_judges, entry);
  }
  if (const auto names = file.find("environment")) loaded.environment = names->words();
  if (const auto paths = file.find("readable")) {
    for (const std::string& each : paths->words())
      loaded.readable.push_back(readable_path(*paths, each));
  }
  if (const auto size = file.find("cache_size")) loaded.cache_size = size->parse(parse_size);
  if (const auto limit = file.find("compile_time_limit")) {
    loaded.compile_time_limit = limit->parse(parse_duration);
  }
  if (const auto languages = file.find("languages")) {
    for (const Setting& entry : languages->entries()) amend_language(loaded.languages, entry);
  }
  if (const auto name = file.find("new_language")) {
    loaded.new_language =
        name->parse([&](const std::string& text) { return named(text, loaded.languages).name; });
  }
  return loaded;
}

}  // namespace

const Config& config() {
  static const Config loaded = load_config();
  return loaded;
}

const Language& language_named(const std::string& name) { return named(name, config().languages); }

const Language* language_of(const fs::path& file) {
  std::string extension = file.extension();
  // Python 2 and PyPy share their extension with Python 3. Only the first line tells them apart.
  if (extension == ".py") {
    const std::string start = File::open(file).read(80);
    const std::string_view first = start.starts_with("#!") ? split_lines(start)[0] : "";
    if (contains(first, "python2")) extension = ".py2";
    if (contains(first, "pypy3") && !find_program("pypy3").empty()) return &language_named("pypy");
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
