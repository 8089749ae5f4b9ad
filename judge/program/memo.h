// Texts that were costly to find, kept in the cache together under one key.
#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>

namespace wavefront {

class Memo {
 public:
  // With `starts_empty`, what is known is replaced.
  Memo(std::string key, bool starts_empty);

  // These two from any thread.
  std::optional<std::string> find(const std::string& name) const;
  void put(const std::string& name, std::string text);

  void save() const;

 private:
  std::string key_;
  std::map<std::string, std::string> texts_;
  bool has_changed_ = false;
  mutable std::mutex mutex_;
};

}  // namespace wavefront
