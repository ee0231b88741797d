# shellcheck shell=bash disable=SC2154,SC2034
cargo_here build --quiet --release --example relu_peer
peer_command=("$build_dir/rust/release/examples/relu_peer")
