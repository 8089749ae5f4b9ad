#include "judge/cli/typed_input.h"

#include <climits>

namespace wavefront {

TypedInput::TypedInput(const std::string& copy)
    : copy_(File::create(copy)), thread_([this] { relay(); }) {}

void TypedInput::relay() {
  const auto is_ready = [&](int stream, short event) {
    pollfd events[] = {{stop_.reader.get(), POLLIN, 0}, {stream, event, 0}};
    return TEMP_FAILURE_RETRY(poll(events, 2, -1)) > 0 && events[0].revents == 0;
  };
  char block[PIPE_BUF];  // A pipe with any room takes this much at once.
  while (is_ready(lines_.writer.get(), POLLOUT) && is_ready(STDIN_FILENO, POLLIN)) {
    const ssize_t count = read(STDIN_FILENO, block, sizeof block);
    if (count <= 0 || write(copy_.fd.get(), block, count) != count ||
        write(lines_.writer.get(), block, count) != count)
      break;
  }
  lines_.writer = Fd();
}

}  // namespace wavefront
