# shellcheck shell=bash
# What the scripts share: installing what is missing, and building. All of it speaks on standard
# error, so that standard output holds only what the user asked for.

root=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd)

# Each need is DEBIAN_PACKAGE:PROOF, where the proof is a command, or a header with a dot in it.
build_needs=(
  g++:g++ cmake:cmake ninja-build:ninja pkg-config:pkg-config
  libcli11-dev:CLI/CLI.hpp libfmt-dev:fmt/format.h libyaml-cpp-dev:yaml-cpp/yaml.h
  nlohmann-json3-dev:nlohmann/json.hpp libpugixml-dev:pugixml.hpp libxxhash-dev:xxhash.h
  libutfcpp-dev:utf8cpp/utf8.h libseccomp-dev:seccomp.h libcmark-dev:cmark.h
  libcpp-httplib-dev:httplib.h libminizip-dev:minizip/zip.h zlib1g-dev:zlib.h
  libmd-dev:sha2.h libkainjow-mustache-dev:kainjow/mustache.hpp
)

is_present() {
  [[ $1 == *.* ]] || { command -v "$1" >/dev/null; return; }
  [[ -e /usr/include/$1 ]] || echo "#if !__has_include(<$1>)
#error
#endif" | g++ -E -x c++ - >/dev/null 2>&1
}

# Installs what the build needs, and the needs given.
install_missing() {
  local need packages=() proofs=() as_root=()
  for need in "${build_needs[@]}" "$@"; do
    is_present "${need#*:}" || { packages+=("${need%%:*}"); proofs+=("${need#*:}"); }
  done
  ((${#packages[@]} > 0)) || return 0
  ((EUID == 0)) || as_root=(sudo)
  if ! is_present apt-get; then
    echo "Missing: ${proofs[*]}" >&2
    echo "There is no apt here, so please install them. Debian calls them: ${packages[*]}" >&2
    exit 2
  elif ((EUID != 0)) && ! is_present sudo; then
    echo "Some packages are missing. As root, run: apt-get install ${packages[*]}" >&2
    exit 2
  fi
  echo "Installing with apt-get: ${packages[*]}" >&2
  # One unreachable repository fails the update, though the install may still work.
  "${as_root[@]}" apt-get update -qq </dev/null >&2 || true
  quietly "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y --no-install-recommends "${packages[@]}"
}

# Shows a command's output only if it fails.
quietly() {
  local output
  output=$("$@" </dev/null 2>&1) || { echo "$output" >&2; exit 2; }
}

# build FOLDER TARGET [CMAKE_OPTION...]
build() {
  local folder=$root/$1 target=$2
  shift 2
  mkdir -p "$folder" || exit 2
  exec 9<"$folder"
  flock 9 # Several scripts may start at once.
  if [[ ! -e $folder/build.ninja ]]; then
    echo "Building in $folder; the first time takes a minute or two" >&2
  fi
  if [[ ! -e $folder/build.ninja ]] || (($# > 0)); then
    quietly cmake -S "$root" -B "$folder" -G Ninja "$@"
  fi
  quietly ninja -C "$folder" "$target"
  exec 9<&-
}
