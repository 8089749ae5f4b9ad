#include "judge/report/destination.h"

#include "judge/base/error.h"
#include "judge/base/hash.h"
#include "judge/program/cache.h"
#include "judge/report/terminal.h"

namespace wavefront {
namespace {

std::string sealing(const Seal& seal, const std::string& hash) {
  return seal.before.empty() ? "" : fmt::format("{}{}{}", seal.before, hash, seal.after);
}

std::string receipt_key(const std::string& hash) {
  return Fingerprint().add("written").add(hash).hex();
}

bool is_sealed(const File& file, const Seal& seal) {
  if (seal.size() == 0) return CacheEntry::find(receipt_key(xxh64(file))).has_value();
  std::string end(seal.size(), '\0');
  if (file.size() < end.size()) return false;
  const uint64_t length = file.size() - end.size();
  file.read_at(length, end);
  return end.starts_with(seal.before) && end == sealing(seal, xxh64(file, length));
}

}  // namespace

void require_different_files(const std::vector<std::pair<const char*, std::string>>& options) {
  std::map<std::string, const char*> by_path;
  for (const auto& [option, path] : options) {
    const auto [earlier, is_new] = by_path.emplace(real_path(path), option);
    if (!is_new && !path.empty()) fail("{} and {} name the same file", earlier->second, option);
  }
}

Destination::Destination(std::string path, Seal seal) : path_(std::move(path)), seal_(seal) {
  if (path_.empty() || is_stream()) return;
  const fs::path checked = fs::exists(path_) ? fs::path(path_) : full_path(path_).parent_path();
  if (access(checked.c_str(), W_OK) != 0) fail_errno("cannot write {}", path_);
  if (fs::is_directory(path_)) fail("cannot write {}: it is a folder", path_);
  require_replaceable();
}

void Destination::require_replaceable() const {
  if (!fs::is_regular_file(path_) || fs::is_empty(path_) || is_sealed(File::open(path_), seal_))
    return;
  fail(
      "{} is not known to be as the judge wrote it, so it is not overwritten; remove it, or name "
      "another",
      path_);
}

void Destination::write(const std::function<void(const TextSink&)>& produce) const {
  if (path_.empty()) return;
  if (!is_stream()) require_replaceable();  // It may have been saved meanwhile.
  const File file = is_stream() ? File{} : File::create(path_);
  const Terminal stream(path_ == "/dev/stderr" ? STDERR_FILENO : STDOUT_FILENO);
  Xxh64 hash;
  const TextSink sink = [&](std::string_view text) {
    hash.add(text);
    is_stream() ? stream.print(text) : file.write(text);
  };
  produce(sink);
  sink(sealing(seal_, hash.hex()));
  if (seal_.size() == 0 && !is_stream())
    CacheEntry::find_or_make(receipt_key(hash.hex()), [](const fs::path&) {});
}

}  // namespace wavefront
