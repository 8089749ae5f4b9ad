// What a Java source declares, which decides how it has to be named and started.
#pragma once

#include <string>

#include "judge/base/file.h"

namespace wavefront {

struct JavaNames {
  std::string public_class;  // the file's own name, if there is none
  std::string main_class;    // with its package; empty if no class has a main method
};

JavaNames java_names(const fs::path& file);

}  // namespace wavefront
