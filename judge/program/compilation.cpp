#include "judge/program/compilation.h"

#include "judge/base/hash.h"
#include "judge/base/places.h"
#include "judge/program/config.h"

namespace wavefront {
namespace {

constexpr const char* record_name = ".inputs";  // The digest, and then the inputs.
constexpr size_t digest_size = 32;
constexpr const char* failure_name = ".failure";

CachedBuild unless_failed(CachedBuild built) {
  const fs::path failure = built.entry.folder() / failure_name;
  if (fs::exists(failure)) throw CompileError(read_file(failure));
  return built;
}

// A compiler exits as it does for a bad source, whatever has gone wrong, so only its words tell.
bool mentions_any(const std::string& printed, const Words& signs) {
  return std::ranges::any_of(split_lines(printed), [&](std::string_view line) {
    const bool may_quote_source =
        line.starts_with(' ') || contains(line, "warning:") || contains(line, "#error");
    return !may_quote_source && std::ranges::any_of(signs, [&](const std::string& sign) {
      return contains(line, sign);
    });
  });
}

bool blames_the_machine(const std::string& printed) {
  return mentions_any(printed, {std::strerror(ENOSPC), std::strerror(EDQUOT), "cannot execute",
                                "cannot find -l", "Error occurred during initialization of VM"});
}

// The source may be at fault for that, or the machine.
bool has_broken_down(const std::string& printed) {
  return mentions_any(printed,
                      {std::strerror(EFBIG), std::strerror(ENOMEM), "internal compiler error",
                       "signal terminated program", "with signal", "collect2: fatal error",
                       "out of memory allocating"});
}

std::string digest_of(const fs::path& folder) {
  Fingerprint digest;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.is_symlink() || !entry.is_regular_file()) continue;
    digest.add(entry.path().lexically_relative(folder).native())
        .add(xxh64(File::open(entry.path())));
  }
  return digest.hex();
}

// Without the sandbox, a compiler gets every variable, and some are new in each shell.
std::string alias_of(const BuildOrder& order) {
  Fingerprint alias;
  alias.add(order.key).add(sandbox_is_on() ? "confined" : "");
  for (const std::string& variable : *order.environment) {
    if (is_toolchain_variable(variable)) alias.add(variable);
  }
  return alias.hex();
}

}  // namespace

Compilation::Compilation(const BuildOrder& order)
    : order_(order),
      workspace_({.confines = sandbox_is_on(), .is_for_builds = true}),
      folder_(workspace_.folder() + "/build"),
      readable_(std::make_shared<Readable>(order.secrets)) {
  make_folders(folder_);
}

void Compilation::rename_in_messages(const std::string& from, const std::string& to) {
  renamed_.emplace_back(from, to);
}

std::string Compilation::run(const Words& command, const fs::path& working_folder) {
  const auto started = std::chrono::system_clock::now();
  Process process(workspace_, {.command = command,
                               .limits = {config().compile_time_limit, 4 * gib, 1 * gib},
                               .environment = order_.environment,
                               .permissions = {sandbox_is_on() ? readable_ : nullptr},
                               .folder = working_folder});
  std::string printed;
  char block[16 * kib];
  while (const size_t count = process.read(block)) {
    if (printed.size() < mib) printed.append(block, count);
  }
  const Outcome outcome = process.finish();

  // The warden's own start of the program is not in the journal.
  Journal journal = outcome.journal;
  journal.records += Journal::record_of({Event::Kind::execute, true, command[0]});
  inputs_.add(
      journal, started,
      {temporary_root(), real_path(temporary_root()), cache_folder(), real_path(cache_folder())});
  programs_run_.clear();
  for (const Event& event : outcome.journal.events()) {
    if (event.kind == Event::Kind::execute && event.existed)
      programs_run_.emplace_back(event.subject);
  }
  if (!outcome.succeeded()) report_failure(command, outcome, printed + outcome.errors);
  messages_ = with_users_names(outcome.errors);
  return printed;
}

std::string Compilation::with_users_names(std::string printed) const {
  for (const auto& [from, to] : renamed_) printed = replace_all(printed, from, to);
  return printed;
}

bool Compilation::is_observed() {
  const Launch trial{{"/bin/true"}, {}, order_.environment};
  return Process(workspace_, trial).finish().journal.is_complete;
}

void Compilation::report_failure(const Words& command, const Outcome& outcome,
                                 std::string printed) {
  printed = replace_all(with_users_names(printed), fs::current_path().string() + '/', "");
  const std::optional<Denial> denial = outcome.denial();
  was_denied_a_write_ = denial && denial->kind == Denial::Kind::writing;
  if (denial && denial->kind != Denial::Kind::local_socket)
    printed.insert(0, denial->describe() + '\n');
  // A shell, such as a version manager's launcher, exits with 126 or 127 if it lacks the program.
  if (outcome.ending == Ending::exited && outcome.code < 126 && !blames_the_machine(printed) &&
      (order_.is_handed_in || !has_broken_down(printed))) {
    workspace_.require_free_space();
    if (has_broken_down(printed))
      printed.insert(0,
                     "the compiler broke down, perhaps over a huge array with an initial value\n");
    throw CompileError(printed.empty() ? "the compiler " + outcome.describe() : printed);
  }
  if (order_.is_handed_in && !outcome.ended_by_itself()) {
    workspace_.require_free_space();
    throw CompileError("the compiler " + outcome.describe());
  }
  fail("cannot build {}: {} {}\n{}", display_path(order_.source), command[0], outcome.describe(),
       excerpt(printed, 10));
}

CachedBuild build_cached(const BuildOrder& order,
                         const std::function<void(Compilation&)>& compile) {
  const std::string alias = alias_of(order);
  const auto claim = CacheEntry::claim(alias);
  if (const std::optional<CacheEntry> entry = CacheEntry::find_by_alias(alias)) {
    const std::string record = read_file(entry->folder() / record_name);
    if (record.size() >= digest_size &&
        BuildInputs::are_unchanged(record.substr(digest_size), *order.secrets)) {
      return unless_failed(
          {*entry, record.substr(0, digest_size), record.substr(digest_size), true});
    }
  }
  for (int attempt = 1;; ++attempt) {
    Compilation compilation(order);
    try {
      compile(compilation);
    } catch (const CompileError& error) {
      if (!order.is_handed_in) throw;
      remove_tree(compilation.folder());
      make_folders(compilation.folder());
      write_file(compilation.folder() / failure_name, error.what());
    }
    const BuildInputs& inputs = compilation.inputs();
    if (inputs.changed_meanwhile() && attempt < 3) continue;
    const std::string digest = digest_of(compilation.folder());
    const std::string list = inputs.list();
    remove_tree(compilation.folder() / record_name);  // A build script may have left a link there.
    write_file(compilation.folder() / record_name, digest + list);
    const CacheEntry entry =
        CacheEntry::store(Fingerprint().add(digest).add(list).hex(), compilation.folder());
    const bool is_reusable = inputs.are_known() && !inputs.changed_meanwhile();
    if (is_reusable) entry.set_alias(alias);
    return unless_failed({entry, digest, list, is_reusable});
  }
}

}  // namespace wavefront
