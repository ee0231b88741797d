#!/usr/bin/env bash
# Usage: tests/rust/tch/stage.sh FOLDER
# Makes a workspace of the published tch, unmodified, and our own tests of it, both on our torch-sys.
# shellcheck source=tools/scripts/common.sh
source "$(dirname "$0")/../../../tools/scripts/common.sh"

published=$(published_crate tch "$(tch_version)")
mkdir -p "$1"
cd "$1"
cp -RpT "$published" tch
# Its own lock file chooses the versions of its dependencies.
cp "$published/Cargo.lock" .
ln -sfn "$root/wrapper/rust" libatg
ln -sfn "$root/tests/rust/tch" programs
cat >Cargo.toml <<END
[workspace]
members = ["tch"]
exclude = ["libatg"]

[package]
name = "programs"
edition = "2024"

[[test]]
name = "programs"
path = "programs/programs.rs"

[dependencies]
tch = { path = "tch" }

[patch.crates-io]
torch-sys = { path = "libatg/torch-sys" }

[profile.dev]
debug = false
incremental = false
END
cargo fetch --quiet
