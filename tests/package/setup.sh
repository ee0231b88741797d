# shellcheck shell=bash disable=SC2154
need_packages binutils git pkg-config
need_python_packages "$python" 'scikit-build-core>=1.2'
# The tests run these links.
mkdir -p "$build_dir/package"
rattler_build=$(packaging_tool rattler-build)
ln -sfn "$rattler_build" "$build_dir/package/rattler-build"
ln -sfn "$(conda_client)" "$build_dir/package/conda"
# One test of each host has this label too.
set_up haskell julia rust
