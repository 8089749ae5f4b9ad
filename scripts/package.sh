#!/usr/bin/env bash
# Builds build/wavefront_VERSION_ARCHITECTURE.deb.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$(readlink -f "$0")")/common.sh"

install_missing dpkg-dev:dpkg-shlibdeps file:file
build build programs
cd "$root/build"
quietly cpack
ls "$PWD"/wavefront_*.deb
