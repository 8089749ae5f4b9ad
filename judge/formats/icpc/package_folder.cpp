#include "judge/formats/icpc/package_folder.h"

#include "judge/base/hash.h"
#include "judge/base/zip.h"
#include "judge/process/supervisor.h"

namespace wavefront {
namespace {

constexpr std::string_view seal_start = "# wavefront ";

bool is_zip_name(const fs::path& path) { return lowercase(path.extension().native()) == ".zip"; }

// The last line of problem.yaml: a hash of its other lines, and of all other files.
std::string seal_of(const fs::path& folder, std::string_view settings) {
  std::map<std::string, std::string> hashes;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.is_directory() && !entry.is_symlink()) continue;
    hashes[entry.path().lexically_relative(folder)] =
        is_plain_file(entry) ? xxh64(File::open(entry.path())) : "";
  }
  hashes["problem.yaml"] = settings;
  Fingerprint all;
  for (const auto& [name, hash] : hashes) all.add(name).add(hash);
  return fmt::format("{}{}\n", seal_start, all.hex());
}

bool is_sealed_package(const fs::path& folder) {
  if (!is_plain_file(folder / "problem.yaml")) return false;
  const std::string settings = read_file(folder / "problem.yaml");
  const size_t start = settings.rfind(seal_start);
  return start != std::string::npos &&
         settings.substr(start) == seal_of(folder, settings.substr(0, start));
}

void empty_out(const fs::path& folder) {
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) remove_tree(entry.path());
}

}  // namespace

void PackageFolder::add(const fs::path& name, std::string_view text) const {
  make_folders((path_ / name).parent_path());
  if (!write_new_file(path_ / name, text))
    fail("two files would both be named {} in the package", name.string());
}

void PackageFolder::add_script(const fs::path& name, const std::string& lines) const {
  add(name, "#!/bin/sh\n" + lines);
  fs::permissions(path_ / name,
                  fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                  fs::perm_options::add);
}

void PackageFolder::deliver_to(const fs::path& destination) const {
  const std::string settings = read_file(path_ / "problem.yaml");
  write_file(path_ / "problem.yaml", settings + seal_of(path_, settings));
  require_replaceable_export(destination);  // It may have been edited meanwhile.
  if (is_zip_name(destination)) {
    make_folders(destination.parent_path());
    remove_tree(destination);
    return zip_folder(path_, destination);
  }
  make_folders(destination);
  empty_out(destination);
  std::error_code error;
  fs::copy(path_, destination, fs::copy_options::recursive, error);
  if (!error) return;
  empty_out(destination);
  fail("cannot write {}: {}", display_path(destination), error.message());
}

void require_replaceable_export(const fs::path& destination) {
  if (!fs::exists(fs::symlink_status(destination))) return;
  if (!is_zip_name(destination)) {
    if (fs::is_directory(destination) &&
        (fs::is_empty(destination) || is_sealed_package(destination)))
      return;
  } else if (is_plain_file(destination)) {
    try {
      const Temporary unpacked;
      unzip(destination, unpacked.path());
      if (is_sealed_package(unpacked.path())) return;
    } catch (const Error&) {
      // Then it is not ours.
    }
  }
  fail("{} exists and is not an export as the judge wrote it, so it is not replaced",
       display_path(destination));
}

std::string portable_name(std::string name) {
  for (char& byte : name) byte = is_word_byte(byte) || byte == '.' || byte == '-' ? byte : ' ';
  const std::string joined = fmt::to_string(fmt::join(split_at(name, " "), "_"));
  const size_t first = joined.find_first_not_of("_.-");
  if (first == std::string::npos) return "";
  return joined.substr(first, std::min<size_t>(joined.find_last_not_of("_.-") + 1 - first, 100));
}

}  // namespace wavefront
