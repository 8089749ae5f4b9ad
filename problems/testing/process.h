// Runs a real program on a given input, and collects what it does.
#pragma once

#include <string>
#include <vector>

namespace test {

enum class Source {
  kFile,
  kPipe,
  kTrickle,  // A pipe that gives each read() one to three bytes.
  kFolder,   // Opens, but cannot be read.
};

enum class Sink { kFile, kFullDisk, kClosedPipe };

struct Outcome {
  int status = 0;  // 128 plus the signal, if one ended the program.
  std::string output;
  std::string errors;

  bool operator==(const Outcome&) const = default;
};

Outcome run(std::vector<std::string> command, const std::string& input = "",
            Source source = Source::kFile, Sink sink = Sink::kFile);

std::string read_file(const std::string& path);

}  // namespace test
