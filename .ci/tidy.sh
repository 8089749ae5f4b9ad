#!/usr/bin/env bash
# Runs clang-tidy on all C++. The judge is checked as it is compiled, one unit a folder, since most
# of the time goes into the libraries' headers.
set -euo pipefail
cd "$(dirname "$0")/.."

tidy_each() { xargs -0 -P "$(nproc)" -I {} clang-tidy --quiet --config-file=.clang-tidy {} "$@"; }

{
  sed -n 's/^ *"file": "\(.*\/judge\/.*\)",\?$/\1/p' build/compile_commands.json | tr '\n' '\0' |
    tidy_each -p build
  git ls-files -z 'problems/*_test.cpp' 'problems/testing/*.cpp' | tidy_each -p build
  git ls-files -z 'problems/*.cpp' 'bench/*.cpp' ':!*_test.cpp' ':!problems/testing' |
    tidy_each -- -std=c++20
} 2> >(grep -v 'warnings\? generated' >&2)
