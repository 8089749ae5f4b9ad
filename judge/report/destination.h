// A file that the user has named for a report or a picture; "-" is standard output.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace wavefront {

// Takes a text piece by piece.
using TextSink = std::function<void(std::string_view)>;

class Destination {
 public:
  // Fails at once if the file cannot be written, or if it holds something that does not start
  // with `opening`: `--json a.cpp` is an easy slip.
  Destination(std::string path, std::string_view opening);

  // Does nothing if the path is empty.
  void write(const std::function<void(const TextSink&)>& produce) const;

 private:
  std::string path_;
};

}  // namespace wavefront
