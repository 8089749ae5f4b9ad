#!/usr/bin/env bash
# Installs what is missing, builds, and runs all the tests. Arguments are options for CMake.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$(readlink -f "$0")")/common.sh"

install_missing libgtest-dev:gtest/gtest.h libgmock-dev:gmock/gmock.h python3:python3
folder=${WAVEFRONT_BUILD:-build}
build "$folder" all -DWAVEFRONT_TESTS=ON "$@"
# Many tests wait for a time limit rather than compute.
ctest --test-dir "$root/$folder" --parallel "$((2 * $(nproc)))" --output-on-failure --progress --no-tests=error
