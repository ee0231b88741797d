# shellcheck shell=bash disable=SC2154
need_packages binutils python3

# The Pythons that test_exported.py exports with.
# shellcheck source=tests/abi/versions.sh
source "$root/tests/abi/versions.sh"
oldest=$(other_libtorch "torch-$oldest_torch")
once "$oldest/.complete-python" install_conda_pytorch "$oldest" "$oldest_torch"
other_libtorch torch-wheel >/dev/null
mkdir -p "$build_dir"
echo "$oldest/bin/python" >"$build_dir/oldest-python"
echo "$cache/wheel-$newest_torch/bin/python" >"$build_dir/newest-python"
