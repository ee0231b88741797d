# shellcheck shell=bash disable=SC2154
# What builds and checks libatg for other machines.

# The release of PyTorch whose wheels for Arm and macOS the cross builds use.
cross_torch=2.10.0

unpack_foreign_wheel() {
  say "fetching PyTorch's $cross_torch wheel for $2 (about 0.5 GB on disk) into $1"
  rm -rf "$1"
  "$(tools_python)" -m pip install --quiet --disable-pip-version-check --no-deps --no-compile \
    --only-binary :all: --python-version 3.12 --platform "$2" --target "$1" "torch==$cross_torch"
}

# foreign_libtorch PLATFORM_TAG: installs it if need be, and prints its CMAKE_PREFIX_PATH.
foreign_libtorch() {
  local folder=$cache/wheel-$cross_torch-$1
  once "$folder/.complete" unpack_foreign_wheel "$folder" "$1"
  echo "$folder/torch"
}

install_packaging_tools() {
  say "fetching conda-forge's rattler-build and actionlint (about 80 MB on disk) into $1"
  conda_env create "$1" rattler-build=0.63 actionlint=1.7
}

# packaging_tool rattler-build|actionlint: prints its path.
packaging_tool() {
  once "$cache/packaging-tools/.complete" install_packaging_tools "$cache/packaging-tools"
  echo "$cache/packaging-tools/bin/$1"
}

# foreign_zlib CONDA_PLATFORM: fetches zlib for it, and adds to cmake_options what links it statically.
foreign_zlib() {
  local prefix=$cache/zlib-$1
  once "$prefix/.complete" conda_env create "$prefix" --platform "$1" --no-deps zlib libzlib
  cmake_options+=(-DZLIB_INCLUDE_DIR="$prefix/include" -DZLIB_LIBRARY="$prefix/lib/libz.a")
}
