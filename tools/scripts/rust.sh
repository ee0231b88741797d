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

# cargo_here COMMAND OPTION...: in the checkout's crates, against the library in the build folder.
cargo_here() {
  need_rust
  (cd "$root/wrapper/rust" &&
    ATG_LIBRARY_DIR=$build_dir/lib CARGO_TARGET_DIR=$build_dir/rust CARGO_NET_OFFLINE=true cargo "$@")
}
