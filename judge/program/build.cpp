#include "judge/program/build.h"

#include <algorithm>

#include "judge/base/hash.h"
#include "judge/program/compile_command.h"
#include "judge/program/go_library.h"
#include "judge/program/java.h"
#include "judge/program/launcher.h"
#include "judge/program/modules.h"
#include "judge/program/precompiled_header.h"
#include "judge/program/source_copy.h"
#include "judge/program/toolchain.h"

namespace wavefront {
namespace {

// Within a build folder.
constexpr const char* copy_name = "source";
constexpr const char* main_class_name = "main-class";
constexpr const char* messages_name = ".messages";

std::vector<fs::path> local_headers_of(const Source& source, const Sources& sources) {
  std::vector<fs::path> headers;
  if (!sources.language->is_c_family()) return headers;
  for (const fs::path& file : sources.files) {
    const std::vector<fs::path> found =
        with_local_headers(file, include_path_of(source, *sources.language));
    headers.insert(headers.end(), found.begin() + 1, found.end());
  }
  return headers;
}

// A package's program finds its own files in its working folder.
Links links_to(const fs::path& file_or_folder) {
  auto links = std::make_shared<std::map<std::string, fs::path>>();
  if (!fs::is_directory(file_or_folder)) links->emplace(file_or_folder.filename(), file_or_folder);
  for (const FolderEntry& entry : list_folder(file_or_folder))
    links->emplace(entry.name, file_or_folder / entry.name);
  return links;
}

bool has_run_a_linker(const Compilation& compilation) {
  const auto is_linker = [](const fs::path& program) {
    return program.filename() == "collect2" || program.stem() == "ld";
  };
  // Where builds cannot be watched, no program is known to have run.
  return compilation.programs_run().empty() ||
         std::ranges::any_of(compilation.programs_run(), is_linker);
}

class Build {
 public:
  Build(Source source, SharedSecrets secrets)
      : source_(std::move(source)),
        secrets_(std::move(secrets)),
        sources_(source_.path),
        language_(*sources_.language),
        pattern_(compile_pattern(source_, language_)) {
    if (!pattern_.empty()) pattern_ = resolve_command(pattern_, source_.path, secrets_);
    if (source_.package.empty()) return;
    std::vector<fs::path> headers =
        source_.stands_alone ? std::vector<fs::path>() : local_headers_of(source_, sources_);
    std::erase_if(headers, [&](const fs::path& header) {
      return !is_within(header.native(), source_.package.native()) ||
             secrets_->hide(real_path(header), real_path(source_.package));
    });
    copy_.emplace(source_.path, headers);
    include_files();
    copy_->fill_in(source_.constants);
  }

  CachedBuild compiled() const {
    const BuildOrder order = build_order();
    return build_cached(order, [&](Compilation& each) { compile(each, order); });
  }

  Program program() const {
    const auto readable = std::make_shared<Readable>(secrets_);
    Program program{.name = display_path(source_.path),
                    .command = {},
                    .readable = readable,
                    .is_machine_code = language_.is_machine_code};
    if (program.is_machine_code) program.workspace();  // Its warden gets ready meanwhile.
    Fingerprint fingerprint;
    fs::path folder;
    if (!pattern_.empty() || copy_) {
      const CachedBuild built = compiled();
      program.files = built.entry;
      folder = built.entry.folder();
      readable->add_own(folder);
      fingerprint.add(built.digest);
      if (language_.is_c_family() && fs::exists(folder / messages_name))
        program.warnings = likely_bugs_in(read_file(folder / messages_name));
    }
    Placeholders values = placeholders(folder);
    if (is_java() && !pattern_.empty()) values.main_class = read_file(folder / main_class_name);
    program.command = resolve_command(values.fill_in(language_.run), source_.path, secrets_);
    if (copy_) {
      const fs::path own = source_.included.empty() ? source_.path : folder_of_source();
      program.links =
          links_to((folder / copy_name / own.lexically_relative(copy_->root())).lexically_normal());
    }

    allow_to_run(program.command[0], *readable);
    if (!language_.is_machine_code) fingerprint.add(stamp_of(program.command[0]));
    if (!language_.is_machine_code && !copy_) {
      const Modules modules = modules_of(sources_.files, language_);
      modules.allow(*readable);
      for (const fs::path& file : modules.files) fingerprint.add(read_file(file));
    }
    program.fingerprint = fingerprint.hex();
    return program;
  }

 private:
  fs::path folder_of_source() const {
    return fs::is_directory(source_.path) ? source_.path : source_.path.parent_path();
  }

  void include_files() {
    const std::string name =
        language_.runtime == Language::Runtime::python ? "python" : language_.name;
    const bool has_own = std::ranges::count(source_.included, name, &IncludedFile::language) > 0;
    for (const IncludedFile& each : source_.included) {
      if (each.language != (has_own ? name : "")) continue;
      copy_->add(folder_of_source() / each.name, each.file);
      sources_.include(folder_of_source() / each.name, each.file);
    }
  }

  bool is_java() const { return sources_.main.extension() == ".java"; }

  // Only the user's own words can hold a relative path. Without them, any folder gets one build.
  bool depends_on_current_folder() const {
    const auto has_relative_folder = [](const char* variable) {
      return std::ranges::any_of(folders_in(variable),
                                 [](const std::string& each) { return !each.starts_with('/'); });
    };
    return !source_.stands_alone && (language_.has_users_compile || !source_.flags.empty() ||
                                     std::ranges::any_of(header_variables, has_relative_folder));
  }

  BuildOrder build_order() const {
    Fingerprint key;
    for (const std::string& word : pattern_) key.add(word);
    if (depends_on_current_folder()) key.add(fs::current_path().native());
    if (copy_) key.add(copy_->fingerprint());
    for (const fs::path& file : copy_ ? std::vector<fs::path>() : sources_.files)
      key.add(file.native()).add(read_file(file));
    BuildOrder order{
        "", source_.path, secrets_,
        source_.stands_alone ? &environment_without_headers() : &program_environment()};
    if (!language_.version.empty()) {
      Compilation asking(order);
      asking.readable().add_everything();
      key.add(asking.run(resolve_command(language_.version, source_.path, secrets_),
                         fs::current_path()));
    }
    order.is_handed_in = source_.is_handed_in;
    order.key = key.add(source_.is_handed_in ? "handed in" : "").hex();
    return order;
  }

  Placeholders placeholders(const fs::path& build_folder) const {
    const Sources sources =
        copy_ ? sources_.moved(copy_->root(), build_folder / copy_name) : sources_;
    return {sources, sources.main.parent_path(), build_folder, sources.main.stem()};
  }

  void allow_to_run(const fs::path& runner, Readable& readable) const {
    if (source_.reads_its_folder && !copy_) readable.add(sources_.main.parent_path());
    if (language_.is_machine_code) {
      allow_system(readable);
      allow_toolchain_of(pattern_.at(0), readable);
      for (const std::string& folder : values_of_flag(pattern_, "-L")) readable.add(folder);
      return;
    }
    allow_toolchains(readable);
    allow_toolchain_of(runner, readable);
    for (const fs::path& path : paths_named_in(language_.run)) readable.add(path);
  }

  void compile(Compilation& compilation, const BuildOrder& order) const {
    if (copy_) {
      copy_->write_into(compilation.folder() / copy_name);
      compilation.rename_in_messages(compilation.folder() / copy_name / "",
                                     source_.is_handed_in ? "" : copy_->root() / "");
    }
    if (pattern_.empty()) return;
    if (copy_) {
      allow_toolchains(compilation.readable());
      allow_toolchain_of(pattern_[0], compilation.readable());
      for (const fs::path& path : paths_named_in(pattern_)) compilation.readable().add(path);
    } else {
      compilation.readable().add_everything();
    }
    const auto& instrumentation = source_.instrumentation;
    for (const fs::path& file : instrumentation ? instrumentation->files : std::vector<fs::path>())
      compilation.readable().add_own(file);
    const Placeholders values = placeholders(compilation.folder());
    const fs::path where = depends_on_current_folder() ? fs::current_path() : values.source_folder;
    try {
      if (is_java()) return compile_java(compilation, values, where);
      Words command = values.fill_in(pattern_);
      if (fs::path(command[0]).filename() == "go")
        provide_go_library(command[0], order, compilation);
      const std::optional<CacheEntry> header =
          !instrumentation || instrumentation->uses_precompiled_header
              ? use_precompiled_header(command, sources_, order, compilation)
              : std::nullopt;
      if (!link_fast(compilation, command, where)) compilation.run(command, where);
      if (language_.is_c_family() && !likely_bugs_in(compilation.messages()).empty())
        write_file(compilation.folder() / messages_name, compilation.messages());
    } catch (const CompileError& error) {
      if (!language_.has_users_compile || !compilation.was_denied_a_write()) throw;
      fail(
          "cannot build {}: a compiler writes only in {{build}}, so change the command in "
          "config.yaml\n{}",
          display_path(source_.path), excerpt(error.what(), 10));
    }
  }

  // Returns false if the plain command has to decide, as for an array of gigabytes, or a global
  // named like a function of the C library.
  bool link_fast(Compilation& compilation, Words command, const fs::path& where) const {
    Words flags = fast_link_flags(command, language_);
    if (source_.is_handed_in) std::erase(flags, "-static");
    if (flags.empty()) return false;
    command.insert(command.begin() + 1, flags.begin(), flags.end());
    try {
      compilation.run(command, where);
      return true;
    } catch (const std::runtime_error&) {
      if (has_run_a_linker(compilation)) return false;
      throw;
    }
  }

  void compile_java(Compilation& compilation, Placeholders values, const fs::path& where) const {
    try {
      compilation.run(values.fill_in(pattern_), where);
    } catch (const CompileError&) {
      const auto name = sources_.files.size() == 1
                            ? misplaced_public_class(compilation, values.fill_in(pattern_), where)
                            : std::nullopt;
      if (!name) throw;
      values.sources.files = {values.sources.main = compilation.folder() / (*name + ".java")};
      write_file(values.sources.main, read_file(sources_.main));
      compilation.rename_in_messages(
          values.sources.main, source_.is_handed_in ? sources_.main.filename() : sources_.main);
      compilation.run(values.fill_in(pattern_), where);
    }
    write_file(compilation.folder() / main_class_name,
               main_class_of(compilation, pattern_[0], values.sources.main));
  }

  Source source_;
  SharedSecrets secrets_;
  Sources sources_;
  const Language& language_;
  Words pattern_;  // empty if there is nothing to compile
  std::optional<SourceCopy> copy_;
};

// An ICPC validator may be a folder with its own `build` and `run` scripts.
bool has_scripts(const fs::path& source) {
  return fs::is_regular_file(source / "build") || fs::is_regular_file(source / "run");
}

Program build_with_scripts(const fs::path& source, const Constants& constants,
                           const SharedSecrets& secrets) {
  SourceCopy copy(source, {});
  copy.fill_in(constants);
  const CachedBuild built =
      build_cached({copy.fingerprint(), source, secrets}, [&](Compilation& compilation) {
        const fs::path folder = compilation.folder() / copy_name;
        copy.write_into(folder);
        allow_toolchains(compilation.readable());
        if (fs::exists(folder / "build")) compilation.run({folder / "build"}, folder);
      });
  const fs::path folder = built.entry.folder() / copy_name;
  const auto readable = std::make_shared<Readable>(secrets);
  allow_toolchains(*readable);
  readable->add_own(built.entry.folder());
  return {display_path(source), {folder / "run"}, readable,
          built.digest,         built.entry,      links_to(folder)};
}

bool is_ready_to_run(const fs::path& source) {
  return !find_program(source).empty() && language_of(source) == nullptr &&
         (!source.has_extension() || is_native_program(source));
}

Program executable_at(const Source& source, const SharedSecrets& secrets) {
  const auto readable = std::make_shared<Readable>(secrets);
  if (source.reads_its_folder && source.package.empty()) readable->add(source.path.parent_path());
  readable->add_own(source.path);  // It may have come from an archive, and so lie in the cache.
  return program_as_it_is(display_path(source.path), {source.path}, readable);
}

}  // namespace

IncludePath include_path_of(const Source& source, const Language& language) {
  return {compile_pattern(source, language), language.name == "cpp"};
}

Program build(const Source& source, const SharedSecrets& secrets) {
  if (is_ready_to_run(source.path)) return executable_at(source, secrets);
  return has_scripts(source.path) ? build_with_scripts(source.path, source.constants, secrets)
                                  : Build(source, secrets).program();
}

CacheEntry compiled_alone(const Source& source, const SharedSecrets& secrets) {
  return Build(source, secrets).compiled().entry;
}

CacheEntry compiled_object(const fs::path& source, const Words& flags,
                           const SharedSecrets& secrets) {
  Words all = split_words("-c -std=gnu++17 -O1 -g0 -w -fPIC -fno-sanitize=all");
  all.insert(all.end(), flags.begin(), flags.end());
  return compiled_alone({.path = source, .stands_alone = true, .instrumentation = {{all}}},
                        secrets);
}

std::string compiler_output(const Source& source, const SharedSecrets& secrets) {
  return read_file(compiled_alone(source, secrets).folder() / binary_name);
}

std::vector<fs::path> inputs_of(const Source& source) {
  std::vector<fs::path> files = files_under(source.path);
  if (is_ready_to_run(source.path) || has_scripts(source.path)) return files;
  const Sources sources(source.path);
  if (!sources.language->is_c_family()) return modules_of(sources.files, *sources.language).files;
  std::ranges::move(local_headers_of(source, sources), std::back_inserter(files));
  std::ranges::copy_if(paths_named_in(users_flags(source)), std::back_inserter(files),
                       [](const fs::path& path) { return fs::is_regular_file(path); });
  return files;
}

}  // namespace wavefront
