#include "judge/authoring/pinning.h"

#include <yaml-cpp/yaml.h>

#include "judge/base/settings.h"

namespace wavefront {
namespace {

size_t offset_of(const std::string& text, const Setting& value) {
  const auto [line, column] = value.position();
  size_t offset = text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0;
  for (size_t i = 0; i < line; ++i) offset = text.find('\n', offset) + 1;
  return offset + column;
}

struct Replacement {
  size_t start;
  size_t length;
  std::string text;
};

// The parser does not say where a value ends, so there is one for each place where it may.
std::vector<Replacement> ways_to_pin(const std::string& text, const Setting& entry,
                                     const std::string& hash) {
  const size_t start = offset_of(text, entry);
  const std::string pin = "xxh64: " + hash;
  std::vector<Replacement> ways;
  if (!entry.is_map()) {
    YAML::Emitter command;
    command << YAML::Flow << YAML::BeginMap << "command";
    entry.is_list() ? command << entry.words() : command << entry.text();
    command << "xxh64" << hash << YAML::EndMap;
    const size_t line_end = std::min(text.find_first_of("\r\n", start), text.size());
    for (size_t end = start + 1; end <= line_end; ++end) {
      if (!is_space(text[end - 1]) && (end == line_end || is_space(text[end])))
        ways.push_back({start, end - start, command.c_str()});
    }
  } else if (const auto old = entry.find("xxh64")) {
    ways.push_back({text.find(old->text(), offset_of(text, *old)), old->text().size(), hash});
  } else if (text[start] == '{') {
    for (size_t end = start;
         ways.size() < 20 && (end = text.find('}', end + 1)) != std::string::npos;)
      ways.push_back({text.find_last_not_of(" ,", end - 1) + 1, 0, ", " + pin});
  } else {
    const size_t end =
        std::min(text.find_first_of("\r\n", offset_of(text, entry.entries().back())), text.size());
    const std::string line =
        (contains(text, "\r\n") ? "\r\n" : "\n") + std::string(entry.position().column, ' ');
    ways = {{end, 0, line + pin}, {start, 0, pin + line}};
  }
  return ways;
}

// What a value means, however it is written.
std::string meaning_of(const YAML::Node& node) {
  if (node.IsScalar()) return shell_quote(node.Scalar());
  Words parts;
  for (const auto& each : node)
    parts.push_back(node.IsMap() ? meaning_of(each.first) + ':' + meaning_of(each.second)
                                 : meaning_of(each));
  if (node.IsMap()) std::ranges::sort(parts);
  return fmt::format("({})", fmt::join(parts, " "));
}

std::string with_hash(const std::string& text, const fs::path& file, const std::string& name,
                      const std::string& hash) {
  const Setting entry = Setting::of_text(text, file).at("generated").at(name);
  YAML::Node wanted = YAML::Load(text);
  YAML::Node pinned = YAML::Clone(wanted["generated"][name]);
  if (!entry.is_map()) {
    YAML::Node map;
    map["command"] = pinned;
    pinned.reset(map);
  }
  pinned["xxh64"] = hash;
  wanted["generated"][name] = pinned;
  for (const auto& [start, length, replacement] : ways_to_pin(text, entry, hash)) {
    try {
      std::string edited = std::string(text).replace(start, length, replacement);
      if (meaning_of(YAML::Load(edited)) == meaning_of(wanted)) return edited;
    } catch (const std::exception&) {
      continue;  // The value does not end there.
    }
  }
  entry.reject("cannot edit an entry of this form; give it xxh64: " + hash);
}

}  // namespace

std::string with_hashes(std::string text, const fs::path& file,
                        const std::map<std::string, std::string>& hashes) {
  for (const auto& [name, hash] : hashes) text = with_hash(text, file, name, hash);
  return text;
}

}  // namespace wavefront
