# shellcheck shell=bash disable=SC2154
need_packages binutils
need_ppm_photograph
# With a CPU LibTorch, the abi label's wheel build installs the toolkit instead.
[[ -n ${ATG_LIBTORCH:-} ]] || prefers_conda || wheel_toolkit "$pinned_torch"
