#!/usr/bin/env bash
# Usage: tests/rust/bert/run.sh
# Compares the published rust-bert, on our torch-sys, with Python. It fetches a 270 MB model and
# builds a second tch, so it is under no label.
# shellcheck source=tools/scripts/common.sh
source "$(dirname "$0")/../../../tools/scripts/common.sh"

work=$build_dir/rust-bert
python=$(torch_python)
need_python_packages "$python" transformers
"$root/tools/torch-sys" 0.17.0 "$work/crates"
build atg
mkdir -p "$work/src"
cd "$work"
cp "$root/tests/rust/bert/main.rs" src
cat >Cargo.toml <<END
[workspace]
exclude = ["crates"]

[package]
name = "classify"
edition = "2024"

[dependencies]
rust-bert = { version = "=0.23.0", default-features = false }

[patch.crates-io]
torch-sys = { path = "crates/torch-sys" }

[profile.dev]
debug = false
incremental = false
END
need_rust
ATG_LIBRARY_DIR=$build_dir/lib cargo build --quiet --jobs "$jobs"
LD_LIBRARY_PATH=$build_dir/lib "$python" "$root/tests/rust/bert/compare.py" target/debug/classify
