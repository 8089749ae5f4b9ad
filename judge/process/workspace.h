// A scratch folder and the warden that runs programs in it, lent to one run at a time.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "judge/process/supervisor.h"

namespace wavefront {

enum class Trust { confined, trusted };

// How solutions and a problem's own programs run: confined, unless the user has said otherwise.
Trust usual_trust();
void set_usual_trust(Trust trust);

// Files that appear in the scratch folder, as links that a confined program cannot write through.
using Furniture = std::shared_ptr<const std::vector<fs::path>>;

class Workspace {
 public:
  // The folder holds the furniture and nothing else.
  explicit Workspace(Trust trust, const Furniture& furniture = nullptr);
  Workspace(const Workspace&) = delete;
  ~Workspace();

  const std::string& folder() const;
  const WardenLink& warden() const;
  // Throws if the folder's disk is full, in which case a program's failure may not be its own.
  void require_free_space() const;
  // For when the warden's state is unknown: it will not be lent again.
  void retire() { reusable_ = false; }

  struct Room;

 private:
  std::unique_ptr<Room> room_;
  bool reusable_ = true;
};

}  // namespace wavefront
