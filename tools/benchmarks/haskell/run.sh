# shellcheck shell=bash disable=SC2154
# Usage: tools/bench haskell
configure
build atg
# shellcheck source=tools/benchmarks/hosts/haskell.sh
source "$benchmark/../hosts/haskell.sh"
taskset --cpu-list 0 "$build_dir/haskell/bin/atg-pure-calls"
