#include "judge/program/memo.h"

#include "judge/base/hash.h"
#include "judge/base/text.h"
#include "judge/program/cache.h"

namespace wavefront {

// Each entry is its name, the size of its text and a line break, and then the text.
Memo::Memo(std::string key, bool starts_empty) : key_(std::move(key)) {
  const std::optional<CacheEntry> entry =
      starts_empty ? std::nullopt : CacheEntry::find_by_alias(key_);
  if (!entry) return;
  const std::string stored = read_file(entry->folder() / "memo");
  for (size_t at = 0, end = 0; (end = stored.find('\n', at)) != std::string::npos;) {
    const size_t blank = stored.rfind(' ', end);
    const size_t size = leading_digits(std::string_view(stored).substr(blank + 1));
    texts_[stored.substr(at, blank - at)] = stored.substr(end + 1, size);
    at = end + 1 + size;
  }
}

std::optional<std::string> Memo::find(const std::string& name) const {
  const std::lock_guard lock(mutex_);
  const auto found = texts_.find(name);
  return found == texts_.end() ? std::nullopt : std::optional(found->second);
}

void Memo::put(const std::string& name, std::string text) {
  const std::lock_guard lock(mutex_);
  texts_[name] = std::move(text);
  has_changed_ = true;
}

void Memo::save() const {
  if (!has_changed_) return;
  std::string stored;
  for (const auto& [name, text] : texts_)
    stored += fmt::format("{} {}\n{}", name, text.size(), text);
  CacheEntry::find_or_make(Fingerprint().add("memo").add(stored).hex(),
                           [&](const fs::path& folder) { write_file(folder / "memo", stored); })
      .set_alias(key_);
}

}  // namespace wavefront
