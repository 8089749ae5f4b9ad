// The problem's own programs. When one of them fails, that is an Error, never a verdict against the
// solution.
#pragma once

#include "judge/process/process.h"
#include "judge/program/build.h"
#include "judge/tools/protocol.h"

namespace wavefront {

Program build_tool(Source source, const SharedSecrets& secrets);

// A checker, an interactor or a validator that is ready to run.
struct BuiltTool {
  BuiltTool(const Tool& tool, const SharedSecrets& secrets)
      : path(tool.source.path),
        program(build_tool(tool.source, secrets)),
        protocol(&protocol_of(tool)),
        fingerprint(program.fingerprint +
                    std::string(convention_names[static_cast<int>(tool.convention)])) {}

  fs::path path;
  Program program;
  const Protocol* protocol;
  std::string fingerprint;
};

struct ToolFailed : Error {
  ToolFailed(const std::string& text, Ending how) : Error(text), ending(how) {}
  Ending ending;
};

// Throws ToolFailed.
[[noreturn]] void fail_tool(const Program& tool, const Outcome& outcome);

// Runs a generator or a drawing, from one file (or none, if the path is empty) into another.
Outcome run_tool(Launch launch, const Program& tool, const std::string& input, const File& output);
void run_generator(const Program& generator, const Words& arguments, const File& output,
                   const Limits& limits);

// Copies in the files that come with the test, if any.
void place_test_files(const Test& test, Workspace& workspace);

}  // namespace wavefront
