#!/usr/bin/env bash
# scripts/bench.sh [solutions|bundles|judge|class] [FOLDER]
# Measures the solutions and the judge, or one part. FOLDER/NAME.cpp, if given, is someone
# else's solution to time beside ours. docs/performance.md explains the figures.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$(readlink -f "$0")")/common.sh"

parts=(solutions judge)
if [[ ${1-} =~ ^(solutions|bundles|judge|class)$ ]]; then
  parts=("$1")
  shift
fi
install_missing hyperfine:hyperfine time:/usr/bin/time
build build programs

for part in "${parts[@]}"; do
  if [[ $part == bundles ]]; then
    export SOLUTIONS=$root/build/bench/bundles
    mkdir -p "$SOLUTIONS"
    for name in $("$root/build/bin/judge" list | cut -d ' ' -f 1); do
      "$root/build/bin/judge" bundle "$name" >"$SOLUTIONS/$name.cpp"
    done
    part=solutions
  fi
  "$root/bench/$part.sh" "$@"
  echo
done
