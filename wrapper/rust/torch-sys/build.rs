//! tch's build script, and many of its users', link LibTorch by name. libatg already does, so empty
//! archives answer to those names.

use std::{env, fs};

fn main() {
    let out = env::var("OUT_DIR").expect("Cargo sets it");
    for name in ["c10", "torch", "torch_cpu", "torch_cuda"] {
        fs::write(format!("{out}/lib{name}.a"), "!<arch>\n").expect("OUT_DIR is writable");
    }
    println!("cargo::rustc-link-search=native={out}");
    // As DEP_TCH_LIBTORCH_LIB, which those scripts make the run path.
    let folders = env::var("DEP_ATG_RPATH").expect("atg-sys sets it");
    println!("cargo::metadata=libtorch_lib={folders}");
    println!("cargo::rerun-if-changed=build.rs");
}
