# shellcheck shell=bash disable=SC2154
# The LibTorch releases that the abi tests build against besides the pinned one.

oldest_torch=2.10.0
newest_torch=2.16.0

# other_libtorch torch-2.10.0|torch-wheel: installs it if need be, and prints its CMAKE_PREFIX_PATH.
other_libtorch() {
  case $1 in
    "torch-$oldest_torch") conda_libtorch "$oldest_torch" ;;
    torch-wheel) wheel_libtorch "$newest_torch" ;;
    *) die "no LibTorch is called \"$1\"; the names are torch-$oldest_torch and torch-wheel" ;;
  esac
}
