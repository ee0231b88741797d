# shellcheck shell=bash disable=SC2154
# Usage: tools/bench tch
# One tch program, on the original torch-sys and on ours. The original accepts one LibTorch, so both
# use the tch for the oldest that libatg supports.
# shellcheck source=tests/abi/versions.sh
source "$root/tests/abi/versions.sh"
tch=0.23.0
libtorch=$(conda_libtorch "$oldest_torch")
work=$build_dir/bench-tch
need_rust

# clean_build NAME [MANIFEST_LINE...]: leaves its CPU seconds in the folder of that name.
clean_build() {
  local TIMEFORMAT='%U %S'
  rm -rf "${work:?}/$1"
  mkdir -p "$work/$1/src"
  cp "$benchmark/peer.rs" "$work/$1/src/main.rs"
  printf '%s\n' '[workspace]' '[package]' 'name = "peer"' 'edition = "2024"' '[dependencies]' \
    'cpu-time = "1"' "tch = \"=$tch\"" "${@:2}" >"$work/$1/Cargo.toml"
  (cd "$work/$1" && cargo fetch --quiet &&
    { time cargo build --quiet --release --jobs "$jobs" 2>&3; } 3>&2 2>seconds)
}

# The original never changes, and takes minutes.
mkdir -p "$work"
LIBTORCH=$libtorch RUSTFLAGS="-Clink-arg=-Wl,--allow-shlib-undefined" \
  once "$work/original/.complete" clean_build original

library=$build_dir/torch-$oldest_torch/lib
"$root/tests/abi/build_against.sh" "torch-$oldest_torch"
"$root/tools/torch-sys" "$tch" "$work/crates"
ATG_LIBRARY_DIR=$library clean_build libatg '[patch.crates-io]' \
  'torch-sys = { path = "../crates/torch-sys" }'

for name in original libatg; do
  awk -v name="$name" '{ printf "%-9s clean release build: %.0f CPU seconds\n", name, $1 + $2 }' \
    "$work/$name/seconds"
done
peer() { printf 'LD_LIBRARY_PATH=%q exec %q' "$2" "$work/$1/target/release/peer"; }
taskset --cpu-list 0 "$(torch_python)" "$benchmark/../hosts/compare.py" \
  original "$(peer original "$libtorch/lib")" libatg "$(peer libatg "$library")"
