#include "judge/formats/format.h"

#include "judge/formats/hydro.h"
#include "judge/formats/icpc/load.h"
#include "judge/formats/luogu.h"
#include "judge/formats/polygon.h"
#include "judge/formats/problem_folder.h"

namespace wavefront {

const Format* format_of(const fs::path& folder) {
  // The first match wins: a package, and Hydro's export, have a problem.yaml too.
  static constexpr Format formats[] = {{is_package, load_package},
                                       {is_hydro_problem, load_hydro_problem},
                                       {is_problem_folder, load_problem_folder},
                                       {is_polygon_package, load_polygon_package},
                                       {is_luogu_problem, load_luogu_problem}};
  for (const Format& format : formats) {
    if (format.detect(folder)) return &format;
  }
  return nullptr;
}

Problem load_folder(const fs::path& folder) {
  const Format* const format = format_of(folder);
  return format != nullptr ? format->load(folder) : load_problem_folder(folder);
}

}  // namespace wavefront
