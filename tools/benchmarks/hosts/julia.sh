# shellcheck shell=bash disable=SC2154,SC2034
# shellcheck source=tests/julia/setup.sh
source "$root/tests/julia/setup.sh"
peer_command=(env ATG_LIBRARY_DIR="$build_dir/lib" JULIA_DEPOT_PATH="$build_dir/julia/depot:"
  "$julia" --startup-file=no --project="$root/wrapper/julia" "$root/wrapper/julia/benchmark/relu.jl")
