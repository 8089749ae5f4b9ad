#include "process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstddef>
#include <system_error>

namespace test {
namespace {

class File {
 public:
  explicit File(int descriptor) : descriptor_(descriptor) {
    if (descriptor < 0) throw std::system_error(errno, std::generic_category());
  }
  File(const File&) = delete;
  ~File() { close(); }

  int descriptor() const { return descriptor_; }

  void close() {
    if (descriptor_ >= 0) ::close(descriptor_);
    descriptor_ = -1;
  }

  std::string contents() const {
    std::string text(lseek(descriptor_, 0, SEEK_END), '\0');
    if (pread(descriptor_, text.data(), text.size(), 0) < 0) {
      throw std::system_error(errno, std::generic_category());
    }
    return text;
  }

 private:
  int descriptor_;
};

struct Pipe {
  File reader;
  File writer;
};

Pipe make_pipe(int flags) {
  std::array ends = {-1, -1};
  if (pipe2(ends.data(), O_CLOEXEC | flags) != 0) {
    throw std::system_error(errno, std::generic_category());
  }
  return {File(ends[0]), File(ends[1])};
}

File temporary_file() { return File(memfd_create("test", MFD_CLOEXEC)); }

// Stops early if the reader has gone.
void send(const File& file, const std::string& text, bool trickles) {
  for (std::size_t done = 0, writes = 0; done < text.size(); ++writes) {
    const std::size_t left = text.size() - done;
    const ssize_t written =
        write(file.descriptor(), &text[done], trickles ? std::min(left, 1 + writes % 3) : left);
    if (written < 0) return;
    done += written;
  }
}

pid_t spawn(std::vector<std::string>& command, const std::array<const File*, 3>& streams) {
  std::vector<char*> arguments(command.size() + 1);
  for (std::size_t i = 0; i < command.size(); ++i) arguments[i] = command[i].data();

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int i = 0; i < 3; ++i) {
    posix_spawn_file_actions_adddup2(&actions, streams[i]->descriptor(), i);
  }
  pid_t process = 0;
  const int error =
      posix_spawn(&process, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::system_error(error, std::generic_category(), command[0]);
  return process;
}

}  // namespace

Outcome run(std::vector<std::string> command, const std::string& input, Source source, Sink sink) {
  // Unlike SIG_IGN, a handler is not passed on to the program.
  std::signal(SIGPIPE, [](int) {});

  const bool is_piped = source == Source::kPipe || source == Source::kTrickle;
  // O_DIRECT keeps a pipe's writes apart, however fast they come.
  Pipe feed = make_pipe(source == Source::kTrickle ? O_DIRECT : 0);
  const File input_file =
      source == Source::kFolder ? File(open("/", O_RDONLY | O_CLOEXEC)) : temporary_file();
  if (source == Source::kFile) {
    send(input_file, input, false);
    lseek(input_file.descriptor(), 0, SEEK_SET);
  }

  Pipe closed = make_pipe(0);
  closed.reader.close();
  const File output =
      sink == Sink::kFullDisk ? File(open("/dev/full", O_WRONLY | O_CLOEXEC)) : temporary_file();
  const File errors = temporary_file();

  const pid_t process =
      spawn(command, {is_piped ? &feed.reader : &input_file,
                      sink == Sink::kClosedPipe ? &closed.writer : &output, &errors});
  feed.reader.close();
  if (is_piped) send(feed.writer, input, source == Source::kTrickle);
  feed.writer.close();

  int status = 0;
  waitpid(process, &status, 0);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
          sink == Sink::kFile ? output.contents() : "", errors.contents()};
}

std::string read_file(const std::string& path) {
  return File(open(path.c_str(), O_RDONLY | O_CLOEXEC)).contents();
}

}  // namespace test
