#include "judge/explain/older_standard.h"

#include "judge/base/parallel.h"
#include "judge/explain/own_code.h"
#include "judge/program/build.h"
#include "judge/program/compilation.h"
#include "judge/program/compile_command.h"
#include "judge/program/sources.h"

namespace wavefront {
namespace {

// The newest first.
Words standards_before_current(const Source& source, const Language& language) {
  const bool is_cpp = language.name == "cpp";
  const Words given = values_of_flag(compile_pattern(source, language), "-std=");
  Words standards;
  for (const std::string& year : is_cpp ? Words{"20", "17", "14", "11", "98"} : Words{"17", "89"}) {
    standards.push_back((is_cpp ? "gnu++" : "gnu") + year);
    if (!given.empty() && given.back().ends_with(year)) standards.clear();
  }
  return standards;
}

}  // namespace

Explanation older_standard(const PreparedProblem& prepared, const Submission& submission,
                           const std::string& compiler_message) {
  const std::vector<Diagnostic> diagnostics = diagnostics_in(compiler_message);
  const auto error = std::ranges::find(diagnostics, true, &Diagnostic::is_error);
  if (error == diagnostics.end()) return {};  // The linker has failed.
  const Language& language = *Sources(submission.source.path).language;
  if (!language.is_c_family()) return {};
  const Words standards = standards_before_current(submission.source, language);
  const size_t first_to_compile =
      parallel_while(standards.size(), prepared.schedule().jobs, [&](size_t i) {
        Source older = submission.source;
        older.instrumentation = {{"-std=" + standards[i], "-fsyntax-only", "-Wfatal-errors", "-w"}};
        try {
          compiled_alone(older, prepared.runner().secrets());
          return false;
        } catch (const CompileError&) {
          return true;
        }
      });
  if (first_to_compile == standards.size()) return {};
  const std::optional<Place> place =
      OwnCode(submission).place_at(full_path(error->file), error->line);
  return {{OlderStandard{standards[first_to_compile]}, place ? Stack{*place} : Stack{}}};
}

}  // namespace wavefront
