# shellcheck shell=bash disable=SC2154
# Usage: tools/bench hosts [HOST...]
# HOST.sh here builds that host's peer, and sets peer_command.
python=$(torch_python)
configure -DATG_BENCHMARKS=ON
build atg bench_aten_peer

peers=()
add_peer() { peers+=("$1" "exec $(printf '%q ' "${@:2}")"); }

add_peer ATen "$build_dir/bin/bench_aten_peer"
add_peer Python "$python" -W ignore "$benchmark/../overhead/python_peer.py"
(($# > 0)) || set -- rust julia haskell
for host; do
  [[ $host != run && -e $benchmark/$host.sh ]] || die "no host is called \"$host\""
  # shellcheck source=/dev/null
  source "$benchmark/$host.sh"
  add_peer "${host^}" "${peer_command[@]}"
done
# On one core, since two can differ in speed.
taskset --cpu-list 0 "$python" "$benchmark/compare.py" "${peers[@]}"
