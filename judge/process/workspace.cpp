#include "judge/process/workspace.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/statvfs.h>

#include <algorithm>
#include <mutex>

#include "judge/base/error.h"

namespace wavefront {

struct Workspace::Room {
  Trust trust;
  std::string folder = temporary_name();
  WardenLink warden{};
  Furniture furniture{};
};

namespace {

Trust chosen_trust = Trust::confined;

// Creating a warden costs more than a small test, so idle ones wait here.
std::vector<std::unique_ptr<Workspace::Room>> vacant_rooms;
std::mutex vacant_rooms_mutex;

std::unique_ptr<Workspace::Room> take_vacant_room(Trust trust, const Furniture& furniture) {
  const std::lock_guard lock(vacant_rooms_mutex);
  // The newest comes first: its warden most likely last ran on this thread's core.
  const auto found =
      std::find_if(vacant_rooms.rbegin(), vacant_rooms.rend(), [&](const auto& room) {
        return room->trust == trust && (room->furniture == nullptr) == (furniture == nullptr);
      });
  if (found == vacant_rooms.rend()) return nullptr;
  std::unique_ptr<Workspace::Room> room = std::move(*found);
  vacant_rooms.erase(std::next(found).base());
  return room;
}

// A tidy folder is dated 1970. Any change to its entries dates it now, so one stat tells.
void mark_tidy(const std::string& folder) {
  const timespec epoch[2]{};
  utimensat(AT_FDCWD, folder.c_str(), epoch, 0);
}

bool is_tidy(const std::string& folder) {
  struct stat status {};
  return stat(folder.c_str(), &status) == 0 && status.st_mtime == 0;
}

void refurnish(Workspace::Room& room, const Furniture& furniture) {
  for (const fs::directory_entry& entry : fs::directory_iterator(room.folder)) {
    remove_tree(entry.path());
  }
  if (furniture) {
    for (const fs::path& item : *furniture) {
      const fs::path link = room.folder / item.filename();
      if (symlink(item.c_str(), link.c_str()) != 0) fail_errno("cannot create {}", link.string());
    }
  }
  room.furniture = furniture;
  mark_tidy(room.folder);
}

}  // namespace

Trust usual_trust() { return chosen_trust; }
void set_usual_trust(Trust trust) { chosen_trust = trust; }

Workspace::Workspace(Trust trust, const Furniture& furniture)
    : room_(take_vacant_room(trust, furniture)) {
  if (!room_) {
    room_ = std::make_unique<Room>(Room{trust});
    if (mkdir(folder().c_str(), S_IRWXU) != 0) fail_errno("cannot create the folder {}", folder());
    mark_tidy(folder());
    room_->warden = hire_warden(folder(), trust == Trust::confined);
  }
  if (room_->furniture != furniture || !is_tidy(folder())) refurnish(*room_, furniture);
}

Workspace::~Workspace() {
  const std::lock_guard lock(vacant_rooms_mutex);
  if (reusable_) vacant_rooms.push_back(std::move(room_));
}

const std::string& Workspace::folder() const { return room_->folder; }
const WardenLink& Workspace::warden() const { return room_->warden; }

void Workspace::require_free_space() const {
  struct statvfs disk {};
  if (statvfs(folder().c_str(), &disk) == 0 && disk.f_blocks > 0 && disk.f_bavail == 0) {
    fail("cannot write in {}: {}", folder(), std::strerror(ENOSPC));
  }
}

}  // namespace wavefront
