#include "judge/tools/tool.h"

namespace wavefront {

Program build_tool(Source source, const SharedSecrets& secrets) {
  source.reads_its_folder = true;
  try {
    return build(source, secrets);
  } catch (const CompileError& error) {
    fail("{} does not compile:\n{}", display_path(source.path), excerpt(error.what(), 20));
  }
}

void fail_tool(const Program& tool, const Outcome& outcome) {
  const std::optional<Denial> denial = outcome.denial();
  throw ToolFailed(
      fmt::format("{} {}{}{}{}", tool.name, outcome.describe(),
                  denial ? "; " + denial->describe() : "", outcome.errors.empty() ? "" : ": ",
                  trim(excerpt(trim(outcome.errors), 8))),
      outcome.ending);
}

Outcome run_tool(Launch launch, const Program& tool, const std::string& input, const File& output) {
  const File source = input.empty() ? File{} : File::open(input);
  launch.input = source.fd.get();
  Workspace workspace = tool.workspace();
  return run_into(output, workspace, launch);
}

void run_generator(const Program& generator, const Words& arguments, const File& output,
                   const Limits& limits) {
  const Outcome outcome = run_tool(generator.launch(arguments, limits), generator, "", output);
  if (!outcome.succeeded()) fail_tool(generator, outcome);
}

void place_test_files(const Test& test, Workspace& workspace) {
  const fs::path& files = test.settings->files;
  if (files.empty()) return;
  for (const FolderEntry& entry : list_folder(files))
    workspace.place(files / entry.name, entry.name);
}

}  // namespace wavefront
