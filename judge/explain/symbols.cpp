#include "judge/explain/symbols.h"

#include <fmt/format.h>

#include "judge/process/supervisor.h"
#include "judge/program/launcher.h"
#include "judge/tools/tool.h"

namespace wavefront {
namespace {

std::string ask_binutils(Words command, const fs::path& binary, const std::string& question,
                         const Incident& incident) {
  const auto readable = std::make_shared<Readable>(incident.secrets());
  readable->add_own(binary);
  command.push_back(binary);
  const Program tool = program_as_it_is(
      command[0], resolve_command(command, incident.submission.source.path, incident.secrets()),
      readable);
  const Temporary input;
  const Temporary output;
  write_file(input.path(), question);
  const Outcome outcome = run_tool(tool.launch({}, incident.prepared.problem().tool_limits), tool,
                                   input.path(), File::create(output.path()));
  if (!outcome.succeeded()) fail_tool(tool, outcome);
  return read_file(output.path());
}

// "int solve<3>(int)" is "solve", and a lambda has no name.
std::string short_name(std::string_view function) {
  function = function.substr(0, function.find_first_of("(<."));
  const std::string_view name = function.substr(function.find_last_of(" :") + 1);
  return name == "operator" || name == "??" ? "" : std::string(name);
}

}  // namespace

std::map<uint64_t, Stack> stacks_at(const std::set<uint64_t>& addresses, const fs::path& binary,
                                    const Incident& incident) {
  std::map<uint64_t, Stack> stacks;
  const std::string answer =
      ask_binutils({"addr2line", "--addresses", "--functions", "--inlines", "--demangle", "-e"},
                   binary, fmt::format("{:x}\n", fmt::join(addresses, "\n")), incident);
  const std::vector<std::string_view> lines = split_lines(answer);
  uint64_t address = 0;
  for (size_t i = 0; i + 1 < lines.size(); ++i) {
    if (lines[i].starts_with("0x")) {
      address = leading_digits(lines[i].substr(2), 16);
      continue;
    }
    const std::string_view function = lines[i];
    const std::string_view where = lines[++i];
    const size_t colon = where.rfind(':');
    if (auto place = incident.own.place_at(where.substr(0, colon),
                                           leading_digits(where.substr(colon + 1), 10))) {
      place->function = contains(function, "{lambda") ? "" : short_name(function);
      stacks[address].push_back(std::move(*place));
    }
  }
  return stacks;
}

std::vector<Global> globals_of(const fs::path& binary, const Incident& incident) {
  const std::string answer =
      ask_binutils({"nm", "--size-sort", "--reverse-sort", "--demangle"}, binary, "", incident);
  std::vector<Global> globals;
  for (const std::string_view line : split_lines(answer)) {
    const size_t type = line.find(' ') + 1;  // "SIZE TYPE NAME"
    if (contains("bBdDuV", line.substr(type, 1))) {
      const std::string_view name = line.substr(std::max(type + 2, line.rfind(':') + 1));
      globals.push_back(
          {std::string(name.substr(0, name.find_first_of(".["))), leading_digits(line, 16)});
    }
  }
  return globals;
}

}  // namespace wavefront
