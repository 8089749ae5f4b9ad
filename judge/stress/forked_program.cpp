#include "judge/stress/forked_program.h"

#include "judge/base/error.h"
#include "judge/base/places.h"
#include "judge/process/channel.h"
#include "judge/program/build.h"
#include "judge/program/compile_command.h"
#include "judge/program/sources.h"

namespace wavefront {

class ForkedProgram::Server {
 public:
  Server(const Program& program, Launch launch) : workspace_(program.workspace()) {
    launch.input = requests_.reader.get();
    process_.emplace(workspace_, launch);
  }

  bool has_ended() const { return process_->ended(); }

  // The request fits in the pipe, so it is written even if the server has gone.
  std::optional<std::string> ask(std::string_view request) {
    if (write(requests_.writer.get(), request.data(), request.size()) != std::ssize(request))
      fail_errno("cannot write to a pipe");
    std::string reply;
    int32_t size = 0;
    for (char block[16 * kib]; reply.size() < sizeof size + std::max(size, 0);) {
      const size_t count = process_->read(block);
      if (count == 0) return std::nullopt;
      if (reply.append(block, count).size() >= sizeof size)
        reply.copy(reinterpret_cast<char*>(&size), sizeof size);
    }
    return size < 0 ? std::nullopt : std::optional(reply.substr(sizeof size));
  }

 private:
  Workspace workspace_;
  Pipe requests_;
  std::optional<Process> process_;
};

std::unique_ptr<ForkedProgram> ForkedProgram::of(const Source& source, const Program& built,
                                                 const Limits& limits, size_t argument_count,
                                                 const SharedSecrets& secrets) {
  const Language* const language =
      fs::is_regular_file(source.path) ? language_of(source.path) : nullptr;
  if (language == nullptr ||
      (!language->is_c_family() && language->runtime != Language::Runtime::python))
    return nullptr;
  Program program = built;
  if (language->is_c_family()) {
    Source with_server = source;
    try {
      const CacheEntry object =
          compiled_object(shared_folder("server") / "server.cpp", {"-fno-exceptions"}, secrets);
      const fs::path file = object.folder() / binary_name;
      with_server.instrumentation = {{file}, {file}, true};
      program = build(with_server, secrets);
    } catch (const std::runtime_error&) {
      return nullptr;  // Its flags are unusual, such as -m32.
    }
  }
  // The server's own time is that of all its runs. The other limits hold for it and its fork
  // together.
  Limits lasting = limits;
  lasting.time = 1000h;
  Launch launch = program.launch(Words(argument_count, "-"), lasting);
  launch.waits_for_a_person = true;
  if (!language->is_c_family()) {
    launch.permissions.files = {shared_folder("server") / "server.py"};
    launch.command.insert(launch.command.begin() + std::ssize(program.command) - 1,
                          launch.permissions.files[0]);
  }
  return std::unique_ptr<ForkedProgram>(
      new ForkedProgram(program, launch, std::min<Duration>(limits.time / 2, 300ms)));
}

ForkedProgram::ForkedProgram(Program program, Launch launch, Duration time)
    : program_(std::move(program)), launch_(std::move(launch)), time_(time) {}

ForkedProgram::~ForkedProgram() = default;

std::optional<std::string> ForkedProgram::run(const Words& arguments, std::string_view input) {
  std::string words;
  for (const std::string& argument : arguments) words.append(argument) += '\0';
  if (words.size() + input.size() > 60 * kib) return std::nullopt;
  const int32_t header[] = {static_cast<int32_t>(time_ / 1ms + 1),
                            static_cast<int32_t>(words.size()), static_cast<int32_t>(input.size())};
  std::unique_lock lock(mutex_);
  std::unique_ptr<Server> server = idle_.empty() ? nullptr : std::move(idle_.back());
  if (server) idle_.pop_back();
  lock.unlock();
  if (!server) server = std::make_unique<Server>(program_, launch_);
  std::optional<std::string> output =
      server->ask(std::string(as_message(header)).append(words).append(input));
  lock.lock();
  if (!server->has_ended()) idle_.push_back(std::move(server));
  return output;
}

}  // namespace wavefront
