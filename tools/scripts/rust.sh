# shellcheck shell=bash disable=SC2154
# Cargo, clippy and rustfmt, for the tests, the lint and the benchmark.

install_rust() {
  say "fetching conda-forge's Rust 1.95 (about 1.5 GB on disk) into $1"
  conda_env create "$1" "rust=1.95"
}

need_rust() {
  if ! command -v cargo >/dev/null; then
    once "$cache/rust-1.95/.complete" install_rust "$cache/rust-1.95"
    PATH=$PATH:$cache/rust-1.95/bin
    export "CARGO_TARGET_$(uname -m | tr '[:lower:]' '[:upper:]')_UNKNOWN_LINUX_GNU_LINKER=cc"
  fi
}

# The crates' optional dependencies, without which Cargo cannot work offline.
need_crates() {
  need_rust
  cargo fetch --quiet --manifest-path "$root/wrapper/rust/Cargo.toml"
}

# cargo_here COMMAND OPTION...: in the checkout's crates, against the library in the build folder.
cargo_here() {
  need_crates
  (cd "$root/wrapper/rust" &&
    ATG_LIBRARY_DIR=$build_dir/lib CARGO_TARGET_DIR=$build_dir/rust CARGO_NET_OFFLINE=true cargo "$@")
}

# The version of tch that wrapper/rust/torch-sys is for.
tch_version() { sed -n 's/^version = "\(.*\)"/\1/p' "$root/wrapper/rust/torch-sys/Cargo.toml"; }

# published_crate NAME VERSION: fetches it from Cargo's registry if need be, and prints its folder.
published_crate() {
  need_rust
  (cd / && cargo info --quiet "$1@$2" >/dev/null)
  local found=("${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/"$1-$2")
  realpath -e "${found[0]}"
}
