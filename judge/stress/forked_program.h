// Runs a program by forking a copy that has started already, in the sandbox and under its limits.
#pragma once

#include <mutex>

#include "judge/program/program.h"
#include "judge/program/source.h"

namespace wavefront {

// It is a shortcut for runs that go well. Whatever else happens is for an ordinary run to judge.
class ForkedProgram {
 public:
  // Null for a language, or a program, that cannot be run so. It may build the program again.
  static std::unique_ptr<ForkedProgram> of(const Source& source, const Program& built,
                                           const Limits& limits, size_t argument_count,
                                           const SharedSecrets& secrets);
  ~ForkedProgram();

  // The output. Absent for a failure, a slow run, or a large input or output. From any thread.
  std::optional<std::string> run(const Words& arguments, std::string_view input);

 private:
  class Server;

  ForkedProgram(Program program, Launch launch, Duration time);

  Program program_;
  Launch launch_;
  Duration time_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Server>> idle_;
};

}  // namespace wavefront
