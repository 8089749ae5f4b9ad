// Turns a source file, a folder of sources or an executable into a program, through the cache.
#pragma once

#include "judge/program/compilation.h"
#include "judge/program/config.h"
#include "judge/program/directives.h"
#include "judge/program/program.h"
#include "judge/program/source.h"

namespace wavefront {

// Throws CompileError if the source is at fault, Unsupported if its language is missing, and
// Error if the build failed for another reason.
Program build(const Source& source, const SharedSecrets& secrets);

// What the compiler writes in place of a program, for flags such as -S. It throws as build does.
std::string compiler_output(const Source& source, const SharedSecrets& secrets);

// The same, as a file in the cache, which is there for as long as the entry is held.
CacheEntry compiled_alone(const Source& source, const SharedSecrets& secrets);

// One of our own C++ sources, as an object to link into a program of the user's.
CacheEntry compiled_object(const fs::path& source, const Words& flags,
                           const SharedSecrets& secrets);

// Where the compiler finds the user's own headers for it.
IncludePath include_path_of(const Source& source, const Language& language);

// The files whose change would change the program, as far as can be told without compiling.
std::vector<fs::path> inputs_of(const Source& source);

}  // namespace wavefront
