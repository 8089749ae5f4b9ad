// Runs compilers in the sandbox, and keeps what they make for as long as all that they read stays.
#pragma once

#include "judge/base/error.h"
#include "judge/process/process.h"
#include "judge/program/build_inputs.h"
#include "judge/program/cache.h"
#include "judge/program/environment.h"

namespace wavefront {

// The source is at fault. The text is the compiler's message.
struct CompileError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct BuildOrder {
  std::string key;  // names the commands, and all else that matters and is no file that they read
  fs::path source;  // for messages
  SharedSecrets secrets;
  const Words* environment = &program_environment();
  bool is_handed_in = false;  // as in Source
};

// One attempt at a build. Its commands write only in its scratch folder.
class Compilation {
 public:
  explicit Compilation(const BuildOrder& order);

  // What is left in it goes into the cache.
  const fs::path& folder() const { return folder_; }
  // At first, nothing.
  Readable& readable() { return *readable_; }
  BuildInputs& inputs() { return inputs_; }

  // Returns what it printed. Throws CompileError if the source is at fault, and else an Error.
  std::string run(const Words& command, const fs::path& working_folder);
  // In messages, the first text is to read as the second.
  void rename_in_messages(const std::string& from, const std::string& to);

  // Whether the kernel lets us see what its commands read.
  bool is_observed();
  // By the last command, in order.
  const std::vector<fs::path>& programs_run() const { return programs_run_; }
  const std::string& messages() const { return messages_; }  // its standard error
  bool was_denied_a_write() const { return was_denied_a_write_; }

 private:
  std::string with_users_names(std::string printed) const;
  [[noreturn]] void report_failure(const Words& command, const Outcome& outcome,
                                   std::string printed);

  const BuildOrder& order_;
  Workspace workspace_;
  fs::path folder_;
  std::shared_ptr<Readable> readable_;
  BuildInputs inputs_;
  std::vector<std::pair<std::string, std::string>> renamed_;
  std::vector<fs::path> programs_run_;
  std::string messages_;
  bool was_denied_a_write_ = false;
};

struct CachedBuild {
  CacheEntry entry;
  std::string digest;  // of the files that were made
  std::string inputs;  // as BuildInputs lists them
  bool is_reusable;
};

CachedBuild build_cached(const BuildOrder& order, const std::function<void(Compilation&)>& compile);

}  // namespace wavefront
