#include "judge/explain/probed_run.h"

#include <cstring>

#include "judge/base/parallel.h"
#include "judge/base/places.h"
#include "judge/explain/symbols.h"
#include "judge/program/build.h"
#include "judge/program/compile_command.h"
#include "judge/program/sources.h"

namespace wavefront {
namespace {

// Calls in place of inlined checks, and no check of scopes, take a sixth off the compile time.
constexpr std::string_view sanitizer_flags =
    "-fsanitize=address,signed-integer-overflow,shift,integer-divide-by-zero,bounds,return,"
    "vla-bound,float-cast-overflow,builtin -fsanitize-recover=all -fno-sanitize-recover=address "
    "-fno-sanitize-address-use-after-scope --param=asan-instrumentation-with-call-threshold=0 ";

Words flags_for(Checks checks) {
  // With -lgcc_s, the program is linked dynamically: a static unwinder takes a lock, and so cannot
  // be used to sample.
  // With DWARF 5, addr2line 2.40 takes a header's lines for the source's.
  std::string flags = "-w -gdwarf-4 -g1 -lgcc_s ";
  if (checks != Checks::none) flags += sanitizer_flags;
  if (checks == Checks::thorough) flags += "-O0 -D_GLIBCXX_DEBUG";
  if (checks == Checks::quick) {
    flags += "-O1 -fno-optimize-sibling-calls -D_GLIBCXX_ASSERTIONS -isystem " +
             shell_quote((shared_folder("probe") / "include").native());
  }
  return split_words(flags);
}

std::vector<CacheEntry> probe_objects(const Language& language, const Incident& incident) {
  Words parts = {"log.cpp"};
  if (language.is_c_family()) parts.emplace_back("sanitizers.cpp");
  if (language.name == "cpp") parts.insert(parts.end(), {"library.cpp", "string_index.cpp"});
  std::vector<std::optional<CacheEntry>> built(parts.size());
  parallel_for(parts.size(), incident.prepared.schedule().jobs, [&](size_t i) {
    built[i] =
        compiled_object(shared_folder("probe") / parts[i],
                        {parts[i] == "library.cpp" ? "-fno-access-control" : "-fno-exceptions"},
                        incident.secrets());
  });
  std::vector<CacheEntry> objects;
  objects.reserve(built.size());
  for (const auto& object : built) objects.push_back(object.value());
  return objects;
}

// The program could have written anything there.
std::vector<probe::Record> records_in(const fs::path& log) {
  if (!is_plain_file(log)) return {};
  const std::string bytes = File::open(log).read(16 * mib);
  std::vector<probe::Record> records(bytes.size() / sizeof(probe::Record));
  bytes.copy(reinterpret_cast<char*>(records.data()), std::span(records).size_bytes());
  for (probe::Record& record : records) {
    record.frame_count = std::min(record.frame_count, probe::most_frames);
    probe::Fault& fault = record.fault;
    for (char* text : {fault.left, fault.right, fault.type, fault.detail})
      text[sizeof(probe::Text) - 1] = '\0';
  }
  return records;
}

std::span<const uint64_t> frames_of(const probe::Record& record) {
  return {record.frames, record.frame_count};
}

bool is_fine(const probe::Record& record) {
  return record.fault.kind == probe::Kind::sample ||
         (record.fault.kind == probe::Kind::exit && record.fault.number == 0);
}

Observation observe(const Incident& incident, const Program& program, Limits limits,
                    const std::string& kept_output, bool wants_samples) {
  limits.output = std::max(limits.output, 16 * mib);  // It bounds the log too.
  std::vector<probe::Record> records;
  const auto read_log = [&](const fs::path& scratch) {
    records = records_in(scratch / probe::log_name);
  };
  Observation seen{
      incident.rerun(program, limits, {.kept_output = kept_output, .after_end = read_log})};
  seen.files = program.files;
  seen.binary = program.files.value().folder() / binary_name;
  if (!wants_samples) std::erase_if(records, is_fine);
  if (records.empty()) return seen;

  std::set<uint64_t> addresses;
  for (const probe::Record& record : records)
    addresses.insert(frames_of(record).begin(), frames_of(record).end());
  std::map<uint64_t, Stack> stacks = stacks_at(addresses, seen.binary, incident);
  for (const probe::Record& record : records) {
    Stack stack;
    for (const uint64_t address : frames_of(record))
      stack.insert(stack.end(), stacks[address].begin(), stacks[address].end());
    if (!is_fine(record)) seen.faults.push_back({record.fault, stack});
    seen.samples.push_back(
        {std::move(stack), record.frame_count == probe::most_frames, record.memory});
  }
  return seen;
}

}  // namespace

Program probed_build(const Incident& incident, Checks checks) {
  Source source = incident.submission.source;
  const Language& language = *Sources(source.path).language;
  const std::vector<CacheEntry> objects = probe_objects(language, incident);
  Source::Instrumentation added{language.is_c_family() ? flags_for(checks) : Words{"-g"},
                                {shared_folder("probe")},
                                checks != Checks::quick};
  for (const CacheEntry& object : objects) {
    const std::string file = added.files.emplace_back(object.folder() / binary_name);
    added.flags.push_back(language.is_c_family() ? file : "-Clink-arg=" + file);
  }
  for (const std::string name : probe::wrapped_functions) {
    if (language.is_c_family()) added.flags.push_back("-Wl,--wrap=" + name);
  }
  source.debug = false;
  source.instrumentation = std::move(added);
  return build(source, incident.secrets());
}

Words debugger_flags() {
  return split_words(
      "-O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_DEBUG");
}

Observation faults_of_run(const Incident& incident, const Program& probed, Limits limits) {
  return observe(incident, probed, limits, "", false);
}

Observation probed_run(const Incident& incident, Checks checks, Limits limits,
                       const std::string& kept_output) {
  return observe(incident, probed_build(incident, checks), limits, kept_output, true);
}

}  // namespace wavefront
