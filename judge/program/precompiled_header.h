// Parsing <bits/stdc++.h> is most of a contest solution's compile time, so it is done once.
#pragma once

#include "judge/program/compilation.h"
#include "judge/program/sources.h"

namespace wavefront {

// If the source includes that header, adds a folder with its precompiled form to the command, and
// returns the entry to hold meanwhile. GCC uses it only where the result would be the same.
std::optional<CacheEntry> use_precompiled_header(Words& command, const Sources& sources,
                                                 BuildOrder order, Compilation& compilation);

}  // namespace wavefront
