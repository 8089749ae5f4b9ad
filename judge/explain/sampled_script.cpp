#include "judge/explain/sampled_script.h"

#include "judge/base/places.h"
#include "judge/program/build.h"

namespace wavefront {
namespace {

// Each sampler writes a line that starts with "Stack", and then up to a hundred frames.
std::vector<Snapshot> samples_in(const fs::path& log, const OwnCode& own) {
  std::vector<Snapshot> samples;
  if (!is_plain_file(log)) return samples;
  const std::string text = File::open(log).read(64 * mib);
  std::vector<Words> stacks;
  for (const std::string_view line : split_lines(text)) {
    if (line.starts_with("Stack")) stacks.emplace_back();
    if (!stacks.empty()) stacks.back().emplace_back(line);
  }
  if (!text.ends_with('\n') && !stacks.empty()) stacks.pop_back();  // It was cut short.
  samples.reserve(stacks.size());
  for (const Words& frames : stacks) samples.push_back({own.stack_in(frames), frames.size() > 100});
  return samples;
}

// The command ends with "-jar JAR" or with a class.
void sample_on_jvm(Words& command, Words::iterator program, const fs::path& sampler) {
  const std::string target = *program;
  const bool is_jar = *std::prev(program) == "-jar";
  if (is_jar) *std::prev(program) = "-cp";
  command.insert(is_jar ? std::next(program) : command.erase(program),
                 {"Sample", probe::log_name, target});
  // Without safepoints in its loops, a thread is seen only once it has left them.
  command.insert(command.begin() + 1, {"-XX:+UseCountedLoopSafepoints",
                                       "-Xbootclasspath/a:" + sampler.parent_path().native()});
}

}  // namespace

Observation sampled_script(const Incident& incident, Language::Runtime runtime, Limits limits) {
  using enum Language::Runtime;
  fs::path sampler = shared_folder("probe") / (runtime == python ? "sample.py" : "sample.js");
  std::optional<CacheEntry> compiled;
  if (runtime == jvm) {
    compiled = compiled_alone({shared_folder("probe") / "Sample.java"}, incident.secrets());
    sampler = compiled->folder() / "Sample.class";
  }
  const auto add_sampler = [&](Launch& launch) {
    Words& command = launch.command;
    const auto program = command.begin() + std::ssize(incident.program.command) - 1;
    launch.permissions.files.push_back(sampler);
    if (runtime == python) command.insert(program, {sampler, probe::log_name});
    if (runtime == node) command.insert(program, {"--require", sampler});
    if (runtime == jvm) sample_on_jvm(command, program, sampler);
  };
  std::vector<Snapshot> samples;
  const auto read_log = [&](const fs::path& scratch) {
    samples = samples_in(scratch / probe::log_name, incident.own);
  };
  limits.output = std::max(limits.output, 64 * mib);  // It bounds the log too.
  Result result = incident.rerun(incident.program, limits,
                                 {.before_start = add_sampler, .after_end = read_log});
  return {.result = std::move(result), .samples = std::move(samples)};
}

}  // namespace wavefront
