#include <minizip/unzip.h>
#include <sys/stat.h>

#include "judge/base/zip.h"

namespace wavefront {
namespace {

struct ZipMember {
  fs::path name;
  uint64_t size;
  mode_t mode;  // 0 unless it was made on Unix
  bool is_folder;
  unz64_file_pos position;
};

bool climbs_out(const fs::path& relative) {
  const fs::path normal = relative.lexically_normal();
  return normal.is_absolute() || (!normal.empty() && *normal.begin() == "..");
}

class ZipReader {
 public:
  explicit ZipReader(const fs::path& archive) : zip_(unzOpen64(archive.c_str()), unzClose) {
    if (access(archive.c_str(), R_OK) != 0) fail_errno("cannot read it");
    if (!zip_) fail("it is not a zip archive, or is empty or cut short");
  }

  std::vector<ZipMember> members() const {
    std::vector<ZipMember> all;
    uint64_t total = 0;
    int status = unzGoToFirstFile(zip_.get());
    for (size_t count = 1; status == UNZ_OK; status = unzGoToNextFile(zip_.get()), ++count) {
      ZipMember member = current();
      total += std::min(member.size, most_unzipped_bytes + 1);
      // An old minizip gives UINT32_MAX for any size beyond that.
      if (total > most_unzipped_bytes || member.size == UINT32_MAX)
        fail("it unpacks to more than {}; unpack it yourself", format_size(most_unzipped_bytes));
      if (count > most_zip_members)
        fail("it has more than {} members; unpack it yourself", most_zip_members);
      if (!is_among("__MACOSX", member.name)) all.push_back(std::move(member));
    }
    if (status != UNZ_END_OF_LIST_OF_FILE) fail("it is damaged");
    return all;
  }

  // Never gives more than the size that was counted.
  void read(const ZipMember& member, const std::function<void(std::string_view)>& take) const {
    if (unzGoToFilePos64(zip_.get(), &member.position) != UNZ_OK ||
        unzOpenCurrentFile(zip_.get()) != UNZ_OK)
      fail("{} is damaged", member.name.native());
    char block[1 << 16];
    uint64_t size = 0;
    int count = 0;
    while ((count = unzReadCurrentFile(zip_.get(), block, sizeof block)) > 0) {
      size += count;
      if (size > member.size) break;
      take({block, static_cast<size_t>(count)});
    }
    if (unzCloseCurrentFile(zip_.get()) != UNZ_OK || count != 0 || size != member.size)
      fail("{} is damaged", member.name.native());
  }

 private:
  ZipMember current() const {
    constexpr uLong made_on_unix = 3;
    constexpr uLong is_encrypted = 1;
    unz_file_info64 info{};
    char stored[PATH_MAX]{};
    ZipMember member{};
    if (unzGetCurrentFileInfo64(zip_.get(), &info, stored, sizeof stored - 1, nullptr, 0, nullptr,
                                0) != UNZ_OK ||
        unzGetFilePos64(zip_.get(), &member.position) != UNZ_OK)
      fail("it is damaged");
    // Some Windows programs write backslashes. In GBK, that byte may be the second of a letter.
    std::string name = stored;
    const bool is_unicode = is_utf8(name);
    for (size_t i = 0; i < name.size(); ++i) {
      if (name[i] == '\\') name[i] = '/';
      if (!is_unicode && static_cast<unsigned char>(name[i]) > 0x80) ++i;
    }
    if (climbs_out(name)) fail("its member {} would land outside it", name);
    if ((info.flag & is_encrypted) != 0) fail("it needs a password; unpack it yourself");
    if (info.compression_method != 0 && info.compression_method != Z_DEFLATED)
      fail("{} is packed by a method other than Deflate; unpack it yourself", name);
    member.name = fs::path(name).lexically_normal();
    member.size = info.uncompressed_size;
    member.mode = info.version >> 8 == made_on_unix ? info.external_fa >> 16 : 0;
    member.is_folder = name.ends_with('/') || S_ISDIR(member.mode);
    return member;
  }

  std::unique_ptr<void, decltype(&unzClose)> zip_;
};

void write_member(const ZipReader& zip, const ZipMember& member, const fs::path& path) {
  if (fs::exists(path)) fail("it has {} twice", member.name.native());
  const File file = File::create(path);
  zip.read(member, [&](std::string_view bytes) { file.write(bytes); });
  // An archive from Windows has no permissions.
  const bool is_program =
      member.mode == 0 ? File::open(path).read(4) == "\177ELF" : (member.mode & S_IXUSR) != 0;
  if (is_program) fs::permissions(path, fs::perms::owner_exec, fs::perm_options::add);
}

// They come last, and none within another, so that nothing is written through one.
void make_links(const ZipReader& zip, const std::vector<ZipMember>& links, const fs::path& folder) {
  for (const ZipMember& link : links) {
    std::string target;
    if (link.size < PATH_MAX) zip.read(link, [&](std::string_view bytes) { target += bytes; });
    if (climbs_out(link.name.parent_path() / target))
      fail("its link {} leads outside it", link.name.native());
    if (symlink(target.c_str(), (folder / link.name).c_str()) != 0)
      fail_errno("cannot create the link {}", link.name.native());
  }
  for (const ZipMember& link : links) {
    if (!is_within(real_path(folder / link.name), real_path(folder)))
      fail("its link {} leads outside it", link.name.native());
  }
}

}  // namespace

void unzip(const fs::path& archive, const fs::path& folder) {
  about(display_path(archive), [&] {
    const ZipReader zip(archive);
    std::vector<ZipMember> links;
    for (const ZipMember& member : zip.members()) {
      const fs::path path = folder / member.name;
      make_folders(member.is_folder ? path : path.parent_path());
      if (S_ISLNK(member.mode)) {
        links.push_back(member);
      } else if (!member.is_folder) {
        write_member(zip, member, path);
      }
    }
    make_links(zip, links, folder);
  });
}

}  // namespace wavefront
