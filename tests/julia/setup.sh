# shellcheck shell=bash disable=SC2154
# Julia, for the tests and the benchmark. ATG_JULIA names one to use instead.

install_julia() {
  say "fetching conda-forge's Julia 1.12 (about 1.5 GB on disk) into $1"
  conda_env create "$1" "julia=1.12"
}

if [[ -n ${ATG_JULIA:-} ]]; then
  julia=$(command -v "$ATG_JULIA") || die "ATG_JULIA names no program: $ATG_JULIA"
else
  once "$cache/julia-1.12/.complete" install_julia "$cache/julia-1.12"
  julia=$cache/julia-1.12/bin/julia
fi

# The tests and the benchmark run this link.
mkdir -p "$build_dir/julia"
ln -sfn "$julia" "$build_dir/julia/julia"
