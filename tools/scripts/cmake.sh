# shellcheck shell=bash disable=SC2154
# Configuring and building.

# Lets ccache keep the tests' precompiled header, and share other results between checkouts.
export CCACHE_SLOPPINESS=pch_defines,time_macros CCACHE_BASEDIR=$root CCACHE_NOHASHDIR=1

need_build_packages() {
  need_packages g++ cmake ninja-build ccache nlohmann-json3-dev zlib1g-dev libgloo-dev
}
need_example_packages() { need_packages libvips-dev pkg-config; }

# configure_in FOLDER LIBTORCH_PREFIX CMAKE_OPTION...
configure_in() {
  local folder=$1 libtorch=$2 log
  shift 2
  need_build_packages
  local options=(-DCMAKE_PREFIX_PATH="$libtorch" -U 'ATG_TORCH_*')
  if command -v ccache >/dev/null; then
    options+=(-DCMAKE_C_COMPILER_LAUNCHER=ccache -DCMAKE_CXX_COMPILER_LAUNCHER=ccache)
  fi
  if [[ ! -e $folder/CMakeCache.txt ]]; then
    options+=(-DBUILD_TESTING=OFF)
    if command -v ninja >/dev/null; then options+=(-G Ninja); fi
  fi
  log=$(cmake -S "$root" -B "$folder" "${options[@]}" "$@" 2>&1) || die "CMake failed:"$'\n'"$log"
}

# configure CMAKE_OPTION...
configure() {
  local libtorch
  libtorch=$(default_libtorch)
  configure_in "$build_dir" "$libtorch" "$@"
}

# build_in FOLDER TARGET...
build_in() { cmake --build "$1" --parallel "$jobs" --target "${@:2}" >&2; }

build() { build_in "$build_dir" "$@"; }

# write_hosts BUILD_FOLDER: rewrites each language layer's generated part from generated/atg.json.
write_hosts() {
  local host
  for host in "$root"/tools/generator/hosts/*/; do
    "$1/bin/atg-generate-$(basename "$host")" write "$root"
  done
}
