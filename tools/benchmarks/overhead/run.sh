# shellcheck shell=bash disable=SC2154
python=$(torch_python)
configure -DATG_BENCHMARKS=ON
build bench_overhead

# Python takes its turns on request: it reads descriptor 3 and answers on standard input.
requests=$build_dir/python-requests
[[ -p $requests ]] || mkfifo "$requests"
# shellcheck disable=SC2094
"$python" -W ignore "$benchmark/python_peer.py" <"$requests" |
  "$build_dir/bin/bench_overhead" 3>"$requests"
