// A value in a YAML file. Every error names the file, the line and the key.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "judge/base/error.h"
#include "judge/base/file.h"
#include "judge/base/text.h"

namespace YAML {
class Node;
}

namespace wavefront {

class Setting {
 public:
  static Setting load(const fs::path& file) { return of_text(read_file(file), file); }
  static Setting of_text(const std::string& text, const fs::path& file);

  const std::string& key() const { return key_; }
  bool is_map() const;
  bool is_list() const;
  // Where the value starts, from 0.
  struct Position {
    size_t line;
    size_t column;
  };
  Position position() const;

  // The items of a list. An empty value is an empty list.
  std::vector<Setting> items() const;
  // The entries of a map, in the file's order. An empty value is an empty map.
  std::vector<Setting> entries() const;
  // Absent if the map lacks the key or leaves its value empty.
  std::optional<Setting> find(std::string_view key) const;
  Setting at(std::string_view key) const;
  void allow_only(const Words& keys) const;

  std::string text() const { return std::string(trim(untrimmed_text())); }
  std::string untrimmed_text() const;
  double number() const;
  std::string as_yaml() const;
  // The text under a key of the map, if it is there.
  std::string text_at(std::string_view key, const std::string& otherwise = "") const;
  // A list, or one text of words.
  Words words() const;

  template <class Parse>
  auto parse(Parse parse_text) const {
    const std::string value = text();
    try {
      return parse_text(value);
    } catch (const Error& error) {
      reject(error.what());
    }
  }

  [[noreturn]] void reject(std::string_view reason) const;
  // Throws Unsupported.
  [[noreturn]] void refuse(std::string_view feature) const;

 private:
  Setting(std::string file, int line, std::string key, const YAML::Node& node);

  std::string file_;
  int line_;
  std::string key_;
  std::shared_ptr<const YAML::Node> node_;
};

// Whether a line of the file starts with one of the keys. It tells whose file it is, even where a
// slip keeps it from being read.
bool mentions_key(const fs::path& file, const Words& keys);

}  // namespace wavefront
