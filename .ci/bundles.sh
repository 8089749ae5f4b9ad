#!/usr/bin/env bash
# Judges every bundle as built by each compiler, under the oldest and the newest standard, with and
# without the vector path.
set -euo pipefail
cd "$(dirname "$0")/.."
judge=build/bin/judge
mkdir -p build/bundles

for name in $("$judge" list | cut -d ' ' -f 1); do
  bundle=build/bundles/$name
  "$judge" bundle "$name" >"$bundle.cpp"
  solutions=()
  for compiler in g++ clang++; do
    for standard in c++98 c++20; do
      builds=()
      for path in VECTOR PORTABLE; do
        program=$bundle-$compiler-$standard-$path
        "$compiler" -O2 -Wall -Wextra -Werror -std=$standard -pedantic-errors -Wno-long-long \
          -DWAVEFRONT_$path "$bundle.cpp" -o "$program" &
        builds+=($!)
        solutions+=(--solution "$program")
      done
      for build in "${builds[@]}"; do wait "$build"; done
    done
  done
  "$judge" run "$name" "${solutions[@]}"
done
